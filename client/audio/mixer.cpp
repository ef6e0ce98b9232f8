#include "client/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridfire::audio {

void Mixer::play(Sound sound, Placement placement) {
  Clip& clip = clips_[static_cast<size_t>(sound)];
  if (clip.empty()) clip = make_clip(sound);
  // Equal power at any pan, and never wholly in one ear.
  const float angle = (0.85F * std::clamp(placement.pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
  const Voice voice{clip, clip.size(), placement.gain * std::cos(angle), placement.gain * std::sin(angle),
                    placement.muffled ? 0.12F : 1};
  const std::scoped_lock lock(mutex_);
  Voice& weakest = *std::ranges::min_element(voices_, {}, &Voice::strength);
  if (weakest.strength() < voice.strength()) weakest = voice;
}

void Mixer::set_volume(float volume) {
  const std::scoped_lock lock(mutex_);
  volume_ = std::clamp(volume, 0.0F, 1.0F);
}

void Mixer::mix(std::span<float> stereo) {
  std::ranges::fill(stereo, 0.0F);
  const std::scoped_lock lock(mutex_);
  for (Voice& voice : voices_) {
    const size_t count = std::min(voice.rest.size(), stereo.size() / 2);
    for (size_t i = 0; i < count; ++i) {
      voice.filtered += voice.smoothing * (voice.rest[i] - voice.filtered);
      stereo[2 * i] += voice.left * voice.filtered;
      stereo[2 * i + 1] += voice.right * voice.filtered;
    }
    voice.rest = voice.rest.subspan(count);
  }
  // A soft limit, so that a firefight saturates and never clips. Loudness follows the square of the setting.
  for (float& sample : stereo) sample *= volume_ * volume_ / std::sqrt(1 + sample * sample);
}

}  // namespace gridfire::audio
