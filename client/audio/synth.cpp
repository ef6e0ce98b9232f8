#include "client/audio/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "shared/math/random.h"

namespace gridfire::audio {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr float kEchoSeconds = 0.45F;

size_t samples_in(float seconds) { return static_cast<size_t>(seconds * kSampleRate); }

class Oscillator {
 public:
  explicit Oscillator(uint64_t seed) : random_(seed) {}

  float next(Wave wave, float hz) {
    phase_ += hz * kTurn / kSampleRate;
    switch (wave) {
      case Wave::sine: return std::sin(phase_);
      case Wave::bell:
        return 0.7F * std::sin(phase_) + 0.2F * std::sin(2.76F * phase_) + 0.1F * std::sin(5.4F * phase_);
      case Wave::buzz:
        return 0.6F * std::sin(phase_) + 0.3F * std::sin(2 * phase_) + 0.2F * std::sin(3 * phase_) +
               0.12F * std::sin(5 * phase_);
      case Wave::noise: break;
    }
    // Chamberlin's state-variable filter, which is stable up to a sixth of the sample rate.
    const float tuning = std::min(hz * kTurn / kSampleRate, 1.0F);
    const auto white = static_cast<float>(random_.between(-1000, 1000)) / 1000;
    low_ += tuning * band_;
    band_ += tuning * (white - low_ - band_);
    return band_ / std::sqrt(tuning);
  }

 private:
  Random random_;
  float phase_ = 0;
  float low_ = 0;
  float band_ = 0;
};

void add(const Layer& layer, Clip& clip) {
  const size_t start = samples_in(layer.delay);
  const size_t count = samples_in(layer.seconds);
  clip.resize(std::max(clip.size(), start + count));
  Oscillator oscillator(start + count);
  const float glide = std::pow(layer.to_hz / layer.from_hz, 1 / static_cast<float>(count));
  float hz = layer.from_hz;
  for (size_t i = 0; i < count; ++i, hz *= glide) {
    const float left = 1 - static_cast<float>(i) / static_cast<float>(count);
    const float rise = std::min(static_cast<float>(i) / (layer.attack * kSampleRate), 1.0F);
    clip[start + i] += layer.gain * rise * left * left * left * oscillator.next(layer.wave, hz);
  }
}

/// Four damped feedback delays of unrelated lengths.
void reverberate(Clip& clip, float amount) {
  clip.resize(clip.size() + samples_in(kEchoSeconds));
  const Clip dry = clip;
  for (const size_t delay : {1423, 1777, 2143, 2617}) {
    Clip wet = dry;
    float damped = 0;
    for (size_t i = delay; i < wet.size(); ++i) {
      damped += 0.25F * (wet[i - delay] - damped);
      wet[i] += 0.55F * damped;
      clip[i] += amount * damped * std::min(static_cast<float>(wet.size() - i) / 2000, 1.0F);
    }
  }
}

}  // namespace

Clip synthesise(std::initializer_list<Layer> layers, float peak, float echo) {
  Clip clip;
  for (const Layer& layer : layers) add(layer, clip);
  if (echo > 0) reverberate(clip, echo);
  const auto [low, high] = std::ranges::minmax(clip);
  for (float& sample : clip) sample *= peak / std::max(-low, high);
  return clip;
}

}  // namespace gridfire::audio
