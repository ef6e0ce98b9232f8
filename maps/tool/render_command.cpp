#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "client/render/renderer.h"
#include "maps/formats/files.h"
#include "maps/formats/png.h"
#include "maps/tool/viewing.h"
#include "shared/text/bad_input.h"

namespace gridfire::maps {
namespace {

/// A PFM file has its bottom row first, and the sign of its scale gives the byte order.
std::string encode_pfm(const Grid<float>& values) {
  std::string bytes = fmt::format("Pf\n{} {}\n{}\n", values.width(), values.height(),
                                  std::endian::native == std::endian::little ? "-1.0" : "1.0");
  for (int y = values.height() - 1; y >= 0; --y)
    bytes.append(reinterpret_cast<const char*>(&values[{0, y}]), values.width() * sizeof(float));
  return bytes;
}

void render_frame(const Arguments& arguments) {
  const std::vector<double> at = arguments.numbers("--at", 3);
  const std::string& out = arguments.output("--out", "MAP");
  const std::string& depth_out = arguments.output("--depth", "MAP");
  if (out == depth_out) throw BadInput("--out and --depth must be different files");
  Viewing viewing(arguments);
  const render::Scene scene = viewing.scene(viewing.camera(at[0], at[1], at[2]));
  render::Image image(viewing.width(), viewing.height());
  render::Renderer renderer;
  renderer.draw(scene, render::frame_of(image));

  Picture picture(image.width(), image.height());
  std::ranges::transform(image.values(), picture.values().begin(), render::colour_of);
  write_file(out, encode_png(picture));
  if (arguments.given("--depth")) write_file(depth_out, encode_pfm(renderer.pixel_depths(scene)));
}

}  // namespace

ToolCommand render_command() {
  return {"render",
          "Draw what a player would see from one place",
          {map_parameter(),
           {"--at", "X,Y,DEGREES", "The camera's place in cells, and its facing: 0 is +x and 90 is +y"},
           size_parameter(),
           field_of_view_parameter(),
           {"--out", "FRAME.png", "Where to write the picture"},
           {"--depth", "DEPTH.pfm", "Where to write each pixel's distance along the view direction", ""}},
          render_frame};
}

}  // namespace gridfire::maps
