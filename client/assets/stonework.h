// The old materials: what was built of stone and timber, and the ground beneath it.
#pragma once

#include "client/assets/relief.h"

namespace gridfire::assets::stonework {

[[nodiscard]] Relief concrete();
[[nodiscard]] Relief brick();
[[nodiscard]] Relief stone();
[[nodiscard]] Relief sandstone();
[[nodiscard]] Relief rock();
[[nodiscard]] Relief moss();
[[nodiscard]] Relief wood();
[[nodiscard]] Relief marble();
[[nodiscard]] Relief tile();
[[nodiscard]] Relief sand();
[[nodiscard]] Relief grass();

}  // namespace gridfire::assets::stonework
