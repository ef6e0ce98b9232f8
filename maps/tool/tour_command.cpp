#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <limits>

#include <fmt/core.h>
#include <hwy/aligned_allocator.h>

#include "client/render/renderer.h"
#include "maps/formats/files.h"
#include "maps/formats/source.h"
#include "maps/formats/words.h"
#include "maps/tool/viewing.h"

namespace gridfire::maps {
namespace {

constexpr std::string_view kSeparators = " \t,;";

/// Adds a sprite to `viewing`, or a camera to `cameras`.
void read_stop(std::string_view line, Viewing& viewing, std::vector<render::Camera>& cameras) {
  std::string_view rest = line.substr(0, line.find('#'));
  const std::string kind = lower_case(take_word(rest, kSeparators));
  if (kind.empty()) return;
  const size_t wanted = kind == "camera" ? 3 : 2;
  std::array<double, 3> numbers{};
  bool good = kind == "camera" || kind == "sprite";
  for (size_t i = 0; good && i < wanted; ++i) {
    const std::optional<double> number = parse_number(take_word(rest, kSeparators));
    good = number.has_value();
    numbers[i] = number.value_or(0);
  }
  if (!good || !rest.empty())
    throw BadInput(fmt::format("expected 'camera X Y DEGREES' or 'sprite X Y', not {}", in_quotes(line)));
  if (kind == "camera")
    cameras.push_back(viewing.camera(numbers[0], numbers[1], numbers[2]));
  else
    viewing.add_player(numbers[0], numbers[1]);
}

std::vector<render::Camera> read_tour(const std::string& file, Viewing& viewing) {
  const std::string text = read_file(file);
  return naming_file(file, [&] {
    std::vector<render::Camera> cameras;
    for (const std::string_view line : lines_of(text))
      locating([&] { return place_in(text, line); }, [&] { read_stop(line, viewing, cameras); });
    if (cameras.empty()) throw BadInput("the tour has no line 'camera X Y DEGREES'");
    return cameras;
  });
}

render::Kernels choose_kernels(const Arguments& arguments) {
  const std::vector<render::Kernels> available = render::available_kernels();
  if (!arguments.given("--simd")) return available.front();
  std::string names;
  for (const render::Kernels& kernels : available) {
    if (kernels.name == lower_case(arguments.text("--simd"))) return kernels;
    names += (names.empty() ? "" : ", ") + kernels.name;
  }
  throw BadInput(fmt::format("--simd must be one that this processor has ({}), not {}", names,
                             in_quotes(arguments.text("--simd"))));
}

void tour(const Arguments& arguments) {
  const int threads = arguments.integer("--threads", 1, 64);
  const int passes = arguments.integer("--passes", 1, 100'000);
  const render::Kernels kernels = choose_kernels(arguments);
  Viewing viewing(arguments);
  const std::vector<render::Camera> cameras = read_tour(arguments.text("TOUR"), viewing);
  // Sprites are made on first sight, which is no part of drawing a frame.
  for (const render::Camera& camera : cameras) viewing.scene(camera);

  // Aligned, as a window's pixels are.
  const auto pixels = hwy::AllocateAligned<render::Pixel>(static_cast<size_t>(viewing.width()) * viewing.height());
  const render::Frame frame{pixels.get(), viewing.width(), viewing.height(), viewing.width()};
  render::Renderer renderer(threads, kernels);
  double elapsed_ms = std::numeric_limits<double>::infinity();
  double cpu_ms = elapsed_ms;
  for (int pass = 0; pass < passes; ++pass) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu_start = std::clock();
    for (const render::Camera& camera : cameras) renderer.draw(viewing.scene(camera), frame);
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    elapsed_ms = std::min(elapsed_ms, taken.count());
    cpu_ms = std::min(cpu_ms, static_cast<double>(std::clock() - cpu_start) * 1000 / CLOCKS_PER_SEC);
  }

  const auto frames = static_cast<double>(cameras.size());
  if (arguments.given("--json"))
    fmt::print(
        "{{\"ms_per_frame\":{:.5g},\"cpu_ms_per_frame\":{:.5g},\"cameras\":{},\"threads\":{},\"simd\":\"{}\"}}\n",
        elapsed_ms / frames, cpu_ms / frames, cameras.size(), threads, kernels.name);
  else
    fmt::print("{:.3f} ms a frame, with {}\n", elapsed_ms / frames, kernels.name);
}

}  // namespace

ToolCommand tour_command() {
  return {"tour",
          "Time the renderer on a list of cameras",
          {map_parameter(),
           {"TOUR", "", "A file of lines 'camera X Y DEGREES' and 'sprite X Y'"},
           size_parameter(),
           field_of_view_parameter(),
           {"--threads", "N", "How many threads draw", "1"},
           {"--simd", "NAME", "An instruction set, such as avx2, in place of the fastest", ""},
           {"--passes", "N", "How many times to go round. The fastest counts", "3"},
           {"--json", "", "Print the result as JSON"}},
          tour};
}

}  // namespace gridfire::maps
