#include "client/audio/sounds.h"

namespace gridfire::audio {
namespace {

using enum Wave;

Layer note(float hz, float delay, float seconds = 0.3F) { return {bell, hz, hz, seconds, 1, delay}; }
Layer horn(float hz, float delay, float seconds) { return {buzz, hz, hz, seconds, 1, delay, 0.02F}; }
Layer click(float hz, float delay, float gain = 1) { return {noise, hz, hz * 0.6F, 0.035F, gain, delay}; }

}  // namespace

// A gun is a crack, a body and a thump. The weapons sit in different registers, so that each can be told by ear.
Clip make_clip(Sound sound) {
  switch (sound) {
    case Sound::rifle:
      return synthesise({{noise, 6000, 2200, 0.05F},
                         {noise, 1500, 350, 0.14F, 0.9F},
                         {sine, 230, 60, 0.11F, 1.1F},
                         {buzz, 1300, 280, 0.06F, 0.3F}},
                        0.55F, 0.07F);
    case Sound::shotgun:
      return synthesise({{noise, 5000, 900, 0.12F},
                         {noise, 800, 90, 0.45F, 1.3F},
                         {sine, 130, 34, 0.32F, 1.6F},
                         click(1700, 0.4F, 0.35F),
                         click(2600, 0.53F, 0.4F)},
                        0.9F, 0.12F);
    case Sound::rail:
      return synthesise({{noise, 7500, 4000, 0.07F},
                         {buzz, 2600, 110, 0.5F, 0.7F},
                         {bell, 1900, 1300, 0.9F, 0.25F},
                         {sine, 100, 38, 0.4F, 1.2F}},
                        0.8F, 0.15F);
    case Sound::footstep:
      return synthesise({{noise, 420, 130, 0.08F}, {sine, 110, 60, 0.07F, 0.8F}, click(2200, 0.015F, 0.12F)}, 0.16F);
    case Sound::door:
      return synthesise({{noise, 900, 2400, 0.42F, 0.6F, 0, 0.08F},
                         {buzz, 70, 115, 0.45F, 0.7F, 0, 0.08F},
                         {sine, 110, 55, 0.12F, 0.5F, 0.26F}},
                        0.35F, 0.08F);
    case Sound::weapon_switch: return synthesise({click(1400, 0), click(2800, 0.08F)}, 0.25F);
    case Sound::hit: return synthesise({{bell, 1500, 1400, 0.08F}, click(4000, 0, 0.3F)}, 0.4F);
    case Sound::kill:
      return synthesise({note(1047, 0, 0.15F), note(1568, 0.07F, 0.4F), {sine, 150, 70, 0.2F}}, 0.55F, 0.06F);
    case Sound::pain: return synthesise({{noise, 700, 180, 0.14F}, {buzz, 150, 80, 0.18F}}, 0.55F);
    case Sound::death:
      return synthesise({{buzz, 320, 45, 0.7F}, {noise, 2200, 150, 0.4F, 0.7F}, {sine, 90, 40, 0.2F, 1, 0.35F}}, 0.6F,
                        0.1F);
    case Sound::spawn:
      return synthesise({{bell, 260, 1040, 0.6F, 1, 0, 0.2F}, {noise, 900, 7000, 0.6F, 0.35F, 0, 0.25F}}, 0.35F, 0.12F);
    case Sound::health: return synthesise({note(523, 0), note(659, 0.06F), note(784, 0.12F)}, 0.4F);
    case Sound::armour: return synthesise({click(1900, 0), note(330, 0.02F), note(494, 0.09F, 0.4F)}, 0.45F);
    case Sound::ammo: return synthesise({click(1100, 0), click(2400, 0.07F), note(880, 0.07F, 0.12F)}, 0.4F);
    case Sound::flag_taken:
      return synthesise({horn(440, 0, 0.25F), horn(587, 0.14F, 0.25F), horn(440, 0.28F, 0.25F), horn(587, 0.42F, 0.4F)},
                        0.45F, 0.1F);
    case Sound::flag_returned: return synthesise({note(784, 0), note(587, 0.12F, 0.5F)}, 0.45F, 0.1F);
    case Sound::good_news:
      return synthesise({horn(392, 0, 0.3F), horn(523, 0.13F, 0.3F), horn(659, 0.26F, 0.9F), horn(784, 0.39F, 1.1F)},
                        0.5F, 0.12F);
    case Sound::bad_news:
      return synthesise({horn(311, 0, 0.4F), horn(262, 0.2F, 0.5F), horn(196, 0.4F, 1.1F)}, 0.5F, 0.12F);
    case Sound::round_start:
      return synthesise({horn(220, 0, 1), horn(330, 0, 1), horn(440, 0.12F, 1), {sine, 110, 45, 0.4F, 2}}, 0.55F,
                        0.12F);
    case Sound::chat: return synthesise({note(988, 0, 0.1F), note(1319, 0.05F, 0.15F)}, 0.22F);
    case Sound::menu_move: return synthesise({note(1175, 0, 0.05F)}, 0.12F);
    case Sound::menu_accept: break;
  }
  return synthesise({note(784, 0, 0.08F), note(1175, 0.05F, 0.16F)}, 0.22F);
}

}  // namespace gridfire::audio
