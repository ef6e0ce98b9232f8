// A small synthesiser: every sound is a sum of a few gliding, decaying layers.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace gridfire::audio {

constexpr int kSampleRate = 48000;

/// One channel, from -1 to 1.
using Clip = std::vector<float>;

enum class Wave : uint8_t {
  sine,
  bell,   ///< A sine with two inharmonic partials.
  buzz,   ///< A sawtooth's first harmonics.
  noise,  ///< A band of noise about the frequency.
};

struct Layer {
  Wave wave{};
  float from_hz = 0;
  float to_hz = 0;
  float seconds = 0;
  float gain = 1;
  float delay = 0;
  float attack = 0.002F;  ///< Seconds. After it, the layer dies away to silence at its end.
};

/// The layers, with `echo` of a small hall's reverberation, scaled so that the loudest sample is `peak`.
[[nodiscard]] Clip synthesise(std::initializer_list<Layer> layers, float peak, float echo = 0);

}  // namespace gridfire::audio
