// Mixes the sounds that are playing into stereo. The front end gives the result to its device.
#pragma once

#include <array>
#include <mutex>
#include <span>

#include "client/audio/sounds.h"

namespace gridfire::audio {

struct Placement {
  float gain = 1;
  float pan = 0;         ///< From -1, left, to 1.
  bool muffled = false;  ///< As through a wall, or from behind.
};

/// `mix` may be called on another thread than the rest.
class Mixer {
 public:
  /// With every voice in use, it takes the place of the quietest, if it is louder. A sound is made when first played.
  void play(Sound sound, Placement placement = {});

  /// From 0 to 1.
  void set_volume(float volume);

  /// Fills `stereo`, left and right in turn, at kSampleRate. No sample is beyond -1 or 1.
  void mix(std::span<float> stereo);

 private:
  struct Voice {
    std::span<const float> rest;
    size_t length = 1;
    float left = 0;
    float right = 0;
    float smoothing = 1;  ///< Of a one-pole low-pass filter.
    float filtered = 0;

    float strength() const { return (left + right) * static_cast<float>(rest.size()) / static_cast<float>(length); }
  };

  std::array<Clip, kSoundCount> clips_;
  std::mutex mutex_;
  std::array<Voice, 32> voices_;
  float volume_ = 1;
};

}  // namespace gridfire::audio
