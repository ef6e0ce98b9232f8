#include "client/assets/livery.h"

#include "client/assets/palette.h"

namespace gridfire::assets {
namespace {

constexpr Colour kSlate = hex(0x566072);

constexpr Dyes plain(Colour armour, Colour visor) { return {armour, kSlate, armour, armour, visor}; }

constexpr std::array<Dyes, kLiveryCount> kLiveries{{
    {kOrange, hex(0xdcd5c6), hex(0x30282a), kOrange, hex(0xfff6d8)},
    {kBlue, hex(0x353f5c), kBlue, hex(0xf0f5ff), kPlasma},
    plain(hex(0xe0353a), hex(0xffe07a)),
    plain(hex(0x3cb244), hex(0xfff27a)),
    plain(hex(0xe8ee3a), kPlasma),
    plain(hex(0xa053ea), hex(0x9dffb4)),
    plain(hex(0x1fc4b4), hex(0xffd9a0)),
    plain(hex(0xe6e9ee), hex(0xff5a48)),
}};

}  // namespace

Dyes dyes_of(Livery livery) { return kLiveries.at(static_cast<size_t>(livery)); }

Rgb colour_of(Livery livery) { return render::colour_of(to_pixel(dyes_of(livery)[static_cast<size_t>(Dye::armour)])); }

}  // namespace gridfire::assets
