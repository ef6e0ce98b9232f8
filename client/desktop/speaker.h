// Plays a mixer through the default audio device. With no device, the game is silent.
#pragma once

#include <cstdint>

#include "client/audio/mixer.h"

namespace gridfire::desktop {

class Speaker {
 public:
  explicit Speaker(audio::Mixer& mixer);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

 private:
  uint32_t device_ = 0;
};

}  // namespace gridfire::desktop
