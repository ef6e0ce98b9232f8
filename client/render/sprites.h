// Plans the sprites: where each falls, how it is lit, and which of its columns the walls hide.
#pragma once

#include <span>
#include <vector>

#include "client/render/walls.h"

namespace gridfire::render {

/// Replaces `patches` with what shows of the sprites, the furthest first.
void plan_sprites(const Shot& shot, std::span<const Sprite> sprites, const Walls& walls, std::vector<Patch>& patches);

}  // namespace gridfire::render
