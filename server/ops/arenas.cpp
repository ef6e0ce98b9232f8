#include "server/ops/arenas.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "maps/formats/load.h"
#include "maps/generator/furnish.h"
#include "shared/math/random.h"
#include "shared/text/bad_input.h"
#include "shared/text/words.h"

namespace gridfire::server {
namespace {

namespace fs = std::filesystem;

bool is_map_file(const fs::directory_entry& entry) {
  constexpr auto kExtensions = std::to_array<std::string_view>(
      {".toml", ".txt", ".csv", ".tsv", ".map", ".cub", ".tmx", ".tmj", ".json", ".png"});
  return !entry.is_directory() && !entry.path().filename().string().starts_with('.') &&
         std::ranges::count(kExtensions, lower_case(entry.path().extension().string())) != 0;
}

}  // namespace

ArenaPtr load_arena(const std::string& name_or_file, uint64_t seed) {
  Map map = maps::load_map(name_or_file, seed);
  maps::spread_lone_spawn(map);
  return std::make_shared<const Arena>(display_name(name_or_file), std::move(map), Preparation::background);
}

void require_mode(const Arena& arena, Mode mode) {
  if (!arena.supports(mode))
    throw BadInput(fmt::format("{} has no flags, so it cannot host capture-the-flag", arena.name));
}

ArenaPtr first_arena(const Options& options, uint64_t seed) {
  const auto checked = [&](const std::string& name) {
    ArenaPtr arena = load_arena(name, seed);
    require_mode(*arena, options.rules.mode);
    return arena;
  };
  const std::vector<std::string> shipped = maps::shipped_map_names();
  for (const std::string& name : std::span(options.maps).subspan(1))
    if (name != "random" && !std::ranges::binary_search(shipped, name)) checked(name);
  return checked(options.maps[0]);
}

ArenaLoader background_loader(uint64_t seed) {
  return [random = Random(seed)](const std::string& name) mutable {
    return std::async(std::launch::async, load_arena, name, random.next());
  };
}

std::vector<std::string> maps_in(const std::string& folder) {
  if (folder.empty()) return {};
  std::error_code error;
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
    if (is_map_file(entry)) files.push_back(entry.path().string());
  if (error) throw BadInput(fmt::format("map-dir: cannot read {}: {}", folder, error.message()));
  std::ranges::sort(files);
  return files;
}

std::string resolve_map(const std::string& name, std::span<const std::string> files) {
  const auto found = std::ranges::find_if(
      files, [&](const std::string& file) { return display_name(file) == name || fs::path(file).filename() == name; });
  return found != files.end() ? *found : name;
}

}  // namespace gridfire::server
