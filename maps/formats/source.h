// What every reader takes and gives, and how it says where a file is wrong.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/text/bad_input.h"
#include "shared/world/layout.h"

namespace gridfire::maps {

/// A map file in memory. Readers touch no disk but through `open`.
struct Source {
  std::string name;  ///< For messages. Its extension helps to tell the format.
  std::string_view bytes;

  enum class Use : uint8_t { picture, document };

  /// Reads a file that the map names, such as a texture or a tileset, or throws BadInput.
  std::function<std::string(const std::string& name, Use use)> open = no_files;

  int pixels_per_cell = 0;  ///< A picture's scale, or 0 to choose it from the picture.

  [[noreturn]] static std::string no_files(const std::string& name, Use use);
};

struct Reading {
  static constexpr size_t kMaxWarnings = 20;

  Layout layout;
  std::vector<std::string> warnings;

  /// Cells that are not solid, but whose middle is inside something that was drawn solid. Nothing may be put there.
  std::vector<CellPos> buried;

  /// The spawns, by number, to which the file gave no facing. They get one when the walls are known.
  std::vector<size_t> unturned;

  void add_spawn(Vec2 position, std::optional<Angle> facing = {}, Team team = Team::none) {
    if (!facing) unturned.push_back(layout.spawns.size());
    layout.spawns.push_back({position, facing.value_or(Angle{}), team});
  }

  /// Leaves out repeats, and all after the first kMaxWarnings.
  void warn(std::string warning);
};

/// Both count from one, and a column is a character.
struct Place {
  size_t line = 1;
  size_t column = 1;
};

/// An error at a known place in the file that is being read.
class Mistake : public BadInput {
 public:
  Mistake(Place where, const std::string& message) : BadInput(message), place(where) {}

  Place place;
};

[[nodiscard]] Place place_in(std::string_view text, size_t offset);

/// `part` must be a view into `text`.
[[nodiscard]] inline Place place_in(std::string_view text, std::string_view part) {
  return place_in(text, static_cast<size_t>(part.data() - text.data()));
}

/// A file's name, a word from a file or a position, fit for a message.
[[nodiscard]] std::string shown_path(std::string_view path);
[[nodiscard]] std::string in_quotes(std::string_view word);
[[nodiscard]] std::string shown_point(Vec2 point);

/// `error`'s message after "FILE: ", or "FILE:LINE:COLUMN: " if it is a Mistake.
[[nodiscard]] std::string in_file(std::string_view name, const BadInput& error);

/// Calls `read`, and puts the file's name before any error's message.
auto naming_file(std::string_view name, auto&& read) {
  try {
    return read();
  } catch (const BadInput& error) {
    throw BadInput(in_file(name, error));
  }
}

/// Calls `read`, and gives any error that has no place the one that `locate` returns.
auto locating(auto&& locate, auto&& read) {
  try {
    return read();
  } catch (const Mistake&) {
    throw;
  } catch (const BadInput& error) {
    throw Mistake(locate(), error.what());
  }
}

}  // namespace gridfire::maps
