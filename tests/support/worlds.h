// Small worlds for tests, and readable failures for the simulation's types.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "shared/math/random.h"
#include "shared/world/map.h"

namespace gridfire {

inline std::ostream& operator<<(std::ostream& out, Fixed value) { return out << value.to_double(); }
inline std::ostream& operator<<(std::ostream& out, Vec2 a) { return out << '(' << a.x << ", " << a.y << ')'; }

namespace test {

inline Vec2 point(double x, double y) { return {Fixed::from_double(x), Fixed::from_double(y)}; }

/// `#` is solid, `-` and `|` are doors, and anything else is open.
Layout drawn(const std::vector<std::string>& rows);

/// A square with scattered solid cells and, if `shapes`, doors, walls and pillars.
Layout cluttered(Random& random, int side, bool shapes);

/// A random place where a body fits.
Vec2 free_spot(const Map& map, Random& random);

}  // namespace test
}  // namespace gridfire
