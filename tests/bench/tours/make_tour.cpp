// Prints a tour of a map: cameras at random places where a player can be, looking any way, among random players.
#include <fmt/core.h>

#include "maps/formats/load.h"
#include "shared/ai/navigation.h"
#include "shared/math/random.h"
#include "shared/text/bad_input.h"
#include "shared/world/collision.h"

namespace gridfire {
namespace {

constexpr int kCameras = 100;
constexpr int kCellsPerPlayer = 50;

void print_tour(const Map& map) {
  const ai::Navigation navigation(map);
  Random random(1);
  // Sixteenths of a cell print exactly.
  const auto coordinate = [&](int cells) { return Fixed::from_int(random.below(cells * 16)) / 16; };
  const auto place = [&] {
    for (;;) {
      const Vec2 at{coordinate(map.width()), coordinate(map.height())};
      if (fits(map, {}, at) && navigation.connected(map, at, map.layout().spawns[0].position))
        return fmt::format("{} {}", at.x.to_double(), at.y.to_double());
    }
  };
  for (int i = 0; i < kCameras; ++i) {
    const int degrees = random.below(360);
    fmt::print("camera {} {}\n", place(), degrees);
  }
  for (int i = 0; i < navigation.largest_region()->cells / kCellsPerPlayer; ++i) fmt::print("sprite {}\n", place());
}

}  // namespace
}  // namespace gridfire

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw gridfire::BadInput("usage: make-tour MAP");
    gridfire::print_tour(gridfire::maps::load_map(argv[1]));
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
