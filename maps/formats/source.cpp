#include "maps/formats/source.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "maps/formats/words.h"
#include "shared/text/plain_text.h"

namespace gridfire::maps {

std::string Source::no_files(const std::string& name, Use /*use*/) {
  throw BadInput(fmt::format("cannot read {}: this map is not in a folder", shown_path(name)));
}

void Reading::warn(std::string warning) {
  if (warnings.size() < kMaxWarnings && std::ranges::find(warnings, warning) == warnings.end())
    warnings.push_back(std::move(warning));
}

Place place_in(std::string_view text, size_t offset) {
  Place place;
  for (size_t i = text.size() - without_bom(text).size(); i < std::min(offset, text.size()); ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n"))
      place = {place.line + 1, 1};
    else if (!continues_character(text[i]))
      ++place.column;
  }
  return place;
}

std::string shown_path(std::string_view path) { return plain_text(path, 512); }

std::string in_quotes(std::string_view word) {
  const std::string shown = plain_text(word.substr(0, 256), 40);
  const std::u32string points = code_points(word.substr(0, 4));
  if (shown.empty() && !points.empty()) return fmt::format("U+{:04X}", static_cast<uint32_t>(points[0]));
  return "'" + shown + "'";
}

std::string shown_point(Vec2 point) { return fmt::format("({:g}, {:g})", point.x.to_double(), point.y.to_double()); }

std::string in_file(std::string_view name, const BadInput& error) {
  if (const auto* mistake = dynamic_cast<const Mistake*>(&error))
    return fmt::format("{}:{}:{}: {}", shown_path(name), mistake->place.line, mistake->place.column, error.what());
  return fmt::format("{}: {}", shown_path(name), error.what());
}

}  // namespace gridfire::maps
