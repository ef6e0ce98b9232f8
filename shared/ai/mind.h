// A bot's mind: what a player sees goes in, and what a player would press comes out.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "shared/ai/navigation.h"
#include "shared/ai/skill.h"
#include "shared/game/view.h"

namespace gridfire::ai {

class Mind {
 public:
  virtual ~Mind() = default;

  /// Called once a tick. It sets the command's facing and buttons, and the caller stamps the rest.
  virtual Command think(const View& view) = 0;
};

enum class Profile : uint8_t {
  fight,   ///< Plays the game.
  roam,    ///< Walks the whole map by paths.
  idle,    ///< Stands still.
  sensor,  ///< Steers from a fan of ray distances alone.
  wander,  ///< Drifts on Perlin noise.
};

constexpr auto kProfileNames = std::to_array<std::string_view>({"fight", "roam", "idle", "sensor", "wander"});

/// The map and its navigation must outlive the mind. Given the same seed and views, it gives the same commands.
[[nodiscard]] std::unique_ptr<Mind> make_mind(Profile profile, const Map& map, const Navigation& navigation,
                                              uint64_t seed, Skill skill = Skill::normal);

}  // namespace gridfire::ai
