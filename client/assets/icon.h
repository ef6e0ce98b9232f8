// The program's icon.
#pragma once

#include "client/render/image.h"

namespace gridfire::assets {

/// A trooper's helmet on a round badge, 64 pixels square, in straight alpha.
[[nodiscard]] render::Image window_icon();

}  // namespace gridfire::assets
