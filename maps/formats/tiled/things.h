// The classes and properties that mean something to Gridfire.
#pragma once

#include <optional>

#include "maps/formats/tiled/document.h"

namespace gridfire::maps::tiled {

enum class Thing : uint8_t { spawn, pickup, flag, prop, light, pillar, door };

/// From a class or a name in lower case, such as "light", "spawns", "player start" or "barrel".
[[nodiscard]] std::optional<Thing> thing_named(std::string_view word);

/// Reads properties leniently, because a map that was made for another game may use our names in its own way: a value
/// that makes no sense gets a warning and the default.
class Properties {
 public:
  Properties(const Fields& fields, std::string label, Reading& reading)
      : fields_(fields), label_(std::move(label)), reading_(reading) {}

  template <class Value>
  Value get(std::string_view name, Value fallback, auto&& parse) const {
    try {
      if (const std::string_view text = text_in(fields_, name); !text.empty()) return parse(text);
    } catch (const BadInput& error) {
      warn(error.what());
    }
    return fallback;
  }

  Material surface(std::string_view name, Material fallback) const;
  Material ceiling(std::string_view name, Material fallback) const;
  Rgb colour(std::string_view name, Rgb fallback) const;
  Fixed fixed(std::string_view name, Fixed fallback, Fixed low, Fixed high) const;

  void warn(std::string_view message) const;

 private:
  const Fields& fields_;
  std::string label_;
  Reading& reading_;
};

/// Adds the thing that `object` is to the layout, whose cells must be finished. `position` is on the grid.
void place(Thing thing, const Object& object, Vec2 position, Material wall, Reading& reading);

}  // namespace gridfire::maps::tiled
