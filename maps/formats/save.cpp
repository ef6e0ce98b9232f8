#include "maps/formats/save.h"

#include <fmt/core.h>

#include "maps/formats/files.h"
#include "maps/formats/toml/toml_map.h"
#include "maps/formats/words.h"

namespace gridfire::maps {

void save_map(const Layout& layout, const std::filesystem::path& file) {
  const auto refuse = [&](std::string_view reason) {
    throw BadInput(fmt::format("cannot write {}: {}", shown_path(file.string()), reason));
  };
  for (const std::string_view other : {".cub", ".json", ".png", ".tmj", ".tmx", ".tsx", ".xpm"})
    if (lower_case(file.extension().string()) == other) refuse("maps are written as TOML, so end its name in .toml");
  const std::string text = write_toml_map(layout);
  if (text.size() > kMaxFileBytes) refuse(fmt::format("it would be over the limit of {} MiB", kMaxFileBytes >> 20));
  write_file(file, text);
}

}  // namespace gridfire::maps
