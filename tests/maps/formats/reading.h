// Reads maps from text in a test, and shows what came of it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "maps/formats/read.h"
#include "tests/support/worlds.h"

namespace gridfire::maps {

using Files = std::map<std::string, std::string>;
using Rows = std::vector<std::string>;

inline Reading read_text(const std::string& name, std::string_view text, const Files& beside = {}) {
  return read_map({name, text, [&](const std::string& file, Source::Use use) {
                     return beside.contains(file) ? beside.at(file) : Source::no_files(file, use);
                   }});
}

inline std::string error_of(auto&& action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "no error";
}

inline std::string error_in(const std::string& name, std::string_view text) {
  return error_of([&] { read_text(name, text); });
}

/// The cells as `test::drawn` takes them.
inline Rows rows_of(const Layout& layout) {
  Rows rows(layout.cells.height());
  layout.cells.for_each_position([&](CellPos at) { rows[at.y] += ".#-|"[static_cast<int>(layout.cells[at].kind)]; });
  return rows;
}

inline Cell cell_at(const Layout& layout, int x, int y) { return layout.cells[{x, y}]; }

}  // namespace gridfire::maps
