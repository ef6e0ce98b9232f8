#include "maps/formats/read.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "maps/formats/cub.h"
#include "maps/formats/drawing.h"
#include "maps/formats/files.h"
#include "maps/formats/moving_ai.h"
#include "maps/formats/plain_grid.h"
#include "maps/formats/png.h"
#include "maps/formats/tiled/tiled_map.h"
#include "maps/formats/toml/toml_map.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

using Reader = Reading (*)(const Source&);

/// A format shows itself within this many bytes.
constexpr size_t kOpeningBytes = 4096;

/// By the first line that only one of the formats could have.
Reader reader_for_lines(std::string_view opening) {
  for (std::string_view line : lines_of(opening)) {
    const bool assigns = line.find('=') != std::string_view::npos;
    const std::string key = lower_case(take_word(line, " \t=\""));
    if (assigns && (key == "version" || (key == "grid" && line.starts_with("'''")))) return read_toml_map;
    if (key == "type" && lower_case(line) == "octile") return read_moving_ai;
    if (key == "map" && line.empty() && !assigns && lower_case(opening).find("height") != std::string::npos)
      return read_moving_ai;
    if ((key == "no" || key == "so" || key == "we" || key == "ea") && line.find('/') != std::string_view::npos)
      return read_cub;
  }
  return read_plain_grid;
}

Reader reader_for(const Source& source) {
  const std::string extension = lower_case(std::filesystem::path(source.name).extension().string());
  const std::string_view opening = without_bom(source.bytes.substr(0, kOpeningBytes));
  const std::string_view content = trimmed(opening);
  if (source.bytes.size() > kMaxFileBytes)
    throw BadInput(fmt::format("the file is over the limit of {} MiB", kMaxFileBytes >> 20));
  if (trimmed(without_bom(source.bytes)).empty()) throw BadInput("the file is empty");
  if (is_png(source.bytes)) return read_drawing;
  if (content.starts_with('<') || extension == ".tmx") return read_tiled_map;
  if (opening.find('\0') != std::string_view::npos)
    throw BadInput(
        "the file is neither a PNG picture nor text in UTF-8; save a picture as PNG, and if it is UTF-16, save it as "
        "UTF-8");
  if (extension == ".png") throw BadInput("the file is not a PNG picture, though its name says so");
  if (extension == ".toml") return read_toml_map;
  if (extension == ".cub") return read_cub;
  const bool is_json = extension == ".json" || extension == ".tmj" || content.starts_with('{');
  if (is_json && content.find('"') < content.find(':') && content.find(':') != std::string_view::npos)
    return read_tiled_map;
  return reader_for_lines(opening);
}

}  // namespace

Reading read_map(const Source& source) {
  return naming_file(source.name, [&] { return reader_for(source)(source); });
}

}  // namespace gridfire::maps
