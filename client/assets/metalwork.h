// The new materials: the machinery and cladding of the arena.
#pragma once

#include "client/assets/relief.h"

namespace gridfire::assets::metalwork {

[[nodiscard]] Relief crate();
[[nodiscard]] Relief steel();
[[nodiscard]] Relief panel();
[[nodiscard]] Relief circuit();
[[nodiscard]] Relief hazard();
[[nodiscard]] Relief grate();
[[nodiscard]] Relief lamp();
[[nodiscard]] Relief door();
[[nodiscard]] Relief orange();
[[nodiscard]] Relief blue();

}  // namespace gridfire::assets::metalwork
