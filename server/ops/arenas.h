// From the settings' names and folder of maps to arenas.
#pragma once

#include <string>
#include <vector>

#include "server/net/options.h"
#include "server/net/rotation.h"

namespace gridfire::server {

/// Throws BadInput, which names the map.
[[nodiscard]] ArenaPtr load_arena(const std::string& name_or_file, uint64_t seed);

/// Throws BadInput if the mode cannot be played there.
void require_mode(const Arena& arena, Mode mode);

/// It checks the other maps too, so that a fault in one stops the start, not the match an hour later.
[[nodiscard]] ArenaPtr first_arena(const Options& options, uint64_t seed);

[[nodiscard]] ArenaLoader background_loader(uint64_t seed);

/// The map files directly in `folder`, in order. None if it is "". Throws BadInput if it cannot be read.
[[nodiscard]] std::vector<std::string> maps_in(const std::string& folder);

/// The one of `files` that goes by this name, or else the name itself.
[[nodiscard]] std::string resolve_map(const std::string& name, std::span<const std::string> files);

}  // namespace gridfire::server
