// frame-time PACKED_MAP TOUR: milliseconds for a 1080p frame, as `gridfire-map tour` measures them, but needing nothing
// that the browser's build lacks. The tour has only lines of `camera X Y DEGREES` and `sprite X Y`.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>

#include "client/assets/gallery.h"
#include "client/render/renderer.h"
#include "protocol/messages/map_codec.h"

int main(int argc, char** argv) {
  using namespace gridfire;
  if (argc != 3) return 2;
  std::ifstream packed(argv[1], std::ios::binary);
  const assets::Gallery gallery;
  const render::Scenery scenery(
      std::make_shared<Map>(protocol::unpack_map(Bytes(std::istreambuf_iterator(packed), {}))), gallery.artwork());

  std::vector<render::Camera> cameras;
  std::vector<Vec2> players;
  std::ifstream tour(argv[2]);
  std::string kind;
  for (double x = 0, y = 0, degrees = 0; tour >> kind >> x >> y;) {
    const Vec2 place{Fixed::from_double(x), Fixed::from_double(y)};
    if (kind == "sprite")
      players.push_back(place);
    else if (tour >> degrees)
      cameras.push_back({place, direction(Angle::from_degrees(degrees)), 90});
  }
  if (cameras.empty() || !tour.eof()) return 2;

  render::Renderer renderer;
  render::Image image(1920, 1080);
  std::vector<render::Sprite> sprites;
  Duration best = Duration::max();
  for (int pass = 0; pass < 4; ++pass) {
    const Time start = Clock::now();
    for (const render::Camera& camera : cameras) {
      sprites.clear();
      gallery.add_props(scenery.map().layout(), camera.position, sprites);
      for (const Vec2 player : players)
        sprites.push_back(gallery.character(assets::Livery::orange, assets::Pose::stand, player, {}, camera.position));
      renderer.draw({scenery, camera, {}, sprites}, render::frame_of(image));
    }
    best = std::min(best, Clock::now() - start);
  }
  std::cout << "{\"ms_per_frame\":" << to_milliseconds(best) / static_cast<double>(cameras.size()) << "}\n";
  return 0;
}
