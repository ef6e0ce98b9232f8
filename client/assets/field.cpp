#include "client/assets/field.h"

#include <vector>

#include "client/assets/vector.h"

namespace gridfire::assets {
namespace {

/// Where a pixel lies between two lattice points, along one axis.
struct Span {
  int before = 0;
  int after = 0;
  float offset = 0;
  float weight = 0;
};

std::vector<Span> spans(int pixels, int lumps, Random& random) {
  // The shift keeps the octaves' lattices, where Perlin noise is zero, from lining up.
  const float shift = between(random, 0, 1);
  std::vector<Span> result(pixels);
  for (int i = 0; i < pixels; ++i) {
    const float position = real(i * lumps) / real(pixels) + shift;
    const int point = static_cast<int>(position);
    const float offset = position - real(point);
    result[i] = {point % lumps, (point + 1) % lumps, offset, ease(0, 1, offset)};
  }
  return result;
}

/// Interpolates down the lattice once for each row, which leaves each pixel a single blend.
void add_octave(Field& field, int across, int down, float strength, Random& random) {
  Grid<Float2> gradients(across, down);
  for (Float2& gradient : gradients.values())
    gradient = Float2{between(random, -2, 2), between(random, -2, 2)} * strength;
  const std::vector<Span> columns = spans(field.width(), across, random);
  const std::vector<Span> rows = spans(field.height(), down, random);

  struct Line {
    float value;
    float slope;
  };
  std::vector<Line> lines(across);
  float* out = field.values().data();
  for (const Span row : rows) {
    for (int i = 0; i < across; ++i) {
      const Float2 above = gradients[{i, row.before}];
      const Float2 below = gradients[{i, row.after}];
      lines[i] = {mix(above.y * row.offset, below.y * (row.offset - 1), row.weight), mix(above.x, below.x, row.weight)};
    }
    for (const Span column : columns) {
      const Line left = lines[column.before];
      const Line right = lines[column.after];
      *out++ +=
          mix(left.value + left.slope * column.offset, right.value + right.slope * (column.offset - 1), column.weight);
    }
  }
}

/// Blurs along the rows and writes them as columns, so that doing it twice blurs both ways.
void blur_and_transpose(const Field& from, int radius, Field& to) {
  const int width = from.width();
  const auto wrapped = [width](int x) { return x < 0 ? x + width : x - (x >= width ? width : 0); };
  const float share = 1 / real(2 * radius + 1);
  for (int y = 0; y < from.height(); ++y) {
    const float* row = &from[{0, y}];
    float sum = 0;
    for (int x = -radius; x <= radius; ++x) sum += row[wrapped(x)];
    for (int x = 0; x < width; ++x) {
      to[{y, x}] = sum * share;
      sum += row[wrapped(x + radius + 1)] - row[wrapped(x - radius)];
    }
  }
}

}  // namespace

Field noise(int width, int height, Noise kind) {
  Field field(width, height);
  Random random(kind.seed);
  float strength = 1;
  for (int octave = 0; octave < kind.octaves; ++octave) {
    add_octave(field, kind.across << octave, kind.down << octave, strength, random);
    strength *= kind.falloff;
  }
  return field;
}

Field blurred(Field field, int radius) {
  Field turned(field.height(), field.width());
  blur_and_transpose(field, radius, turned);
  blur_and_transpose(turned, radius, field);
  return field;
}

}  // namespace gridfire::assets
