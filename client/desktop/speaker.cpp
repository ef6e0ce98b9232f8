#include "client/desktop/speaker.h"

#include <SDL.h>

namespace gridfire::desktop {
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature.
void say_nothing(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*format*/,
                 ...) {}

/// With no sound card, ALSA would fill standard error with its search for one.
void hush_alsa() {
  using Handler = decltype(&say_nothing);
  void* alsa = SDL_LoadObject("libasound.so.2");
  if (void* set_handler = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr)
    reinterpret_cast<int (*)(Handler)>(set_handler)(say_nothing);
}

}  // namespace

Speaker::Speaker(audio::Mixer& mixer) {
  hush_alsa();
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const SDL_AudioSpec wanted{
      .freq = audio::kSampleRate,
      .format = AUDIO_F32SYS,
      .channels = 2,
      .samples = 512,
      .callback =
          [](void* source, Uint8* bytes, int size) {
            static_cast<audio::Mixer*>(source)->mix({reinterpret_cast<float*>(bytes), size / sizeof(float)});
          },
      .userdata = &mixer};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace gridfire::desktop
