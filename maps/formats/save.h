// Saves a map in our format.
#pragma once

#include <filesystem>

#include "shared/world/layout.h"

namespace gridfire::maps {

/// All or nothing. Throws BadInput if the file cannot be written, if its extension is that of another format, or if
/// it would be too large to read again.
void save_map(const Layout& layout, const std::filesystem::path& file);

}  // namespace gridfire::maps
