// The colours that recur throughout the art. Stone is warm, machinery is cool, and only what matters is saturated.
#pragma once

#include "client/assets/vector.h"

namespace gridfire::assets {

constexpr Colour kInk = hex(0x12141d);
constexpr Colour kGunmetal = hex(0x3f4756);
constexpr Colour kSteel = hex(0x8a96a6);
constexpr Colour kCeramic = hex(0xdfe3e6);
constexpr Colour kOrange = hex(0xff9628);
constexpr Colour kBlue = hex(0x1f50e6);
constexpr Colour kCaution = hex(0xe9b735);
constexpr Colour kPlasma = hex(0x4fe8ff);
constexpr Colour kEmber = hex(0xffa63a);

}  // namespace gridfire::assets
