// The field is swept an octant at a time, in coordinates where the source is the unit square at the origin and every
// line of sight is v = offset + slope * u, with a slope from 0 to 1. The lines that pass above, or below, any point
// are a half-plane of (offset, slope), so those that have passed the same way round every obstacle are a convex
// polygon: a beam. Each column of cells cuts the beams into smaller ones.
#include "server/sight/field_of_view.h"

#include <array>
#include <cmath>
#include <optional>

namespace gridfire::server {
namespace {

/// Above the error of rounding, and far below anything that a position can express.
constexpr double kTolerance = 1e-11;

/// While there are this many beams, they pass obstacles uncut. That bounds the work, and errs toward seeing.
constexpr size_t kMaxBeams = 192;

/// Thinner pillars would split many beams and hide next to nothing.
constexpr Fixed kLeastHidingRadius = 0.4_fx;

struct Point {
  double u = 0;
  double v = 0;
};

struct Line {
  double offset;
  double slope;

  double at(double u) const { return offset + slope * u; }
};

/// Both ends are included.
struct Rows {
  int first;
  int last;
};

enum Side : uint8_t { below, above };

class Beam {
 public:
  /// Those that its lines touch in a column.
  Rows rows(int column) const {
    double low = corners_[0].at(column);
    double high = low;
    for (const Line& line : corners()) {
      low = std::min(low, line.at(column));
      high = std::max(high, line.at(column + 1));
    }
    return {static_cast<int>(std::max(low + kTolerance, 0.0)), static_cast<int>(high - kTolerance)};
  }

  /// Keeps the lines that pass on one side of `point`. False if none are left but a beam of no width, as between
  /// two walls that touch.
  bool keep(Side side, Point point) {
    std::array<double, kMaxCorners> gaps;
    bool some_pass = false;
    bool some_fail = false;
    for (size_t i = 0; i < count_; ++i) {
      gaps[i] = (side == above ? 1 : -1) * (corners_[i].at(point.u) - point.v);
      some_pass |= gaps[i] > kTolerance;
      some_fail |= gaps[i] < -kTolerance;
    }
    if (some_pass && some_fail && count_ < kMaxCorners) cut(gaps);
    return some_pass;
  }

 private:
  /// A cut adds at most one. A beam with this many is cut no further, which errs toward seeing.
  static constexpr size_t kMaxCorners = 10;

  std::span<const Line> corners() const { return std::span(corners_).first(count_); }

  void cut(const std::array<double, kMaxCorners>& gaps) {
    const Beam whole = *this;
    count_ = 0;
    for (size_t from = whole.count_ - 1, to = 0; to < whole.count_; from = to++) {
      const Line a = whole.corners_[from];
      const Line b = whole.corners_[to];
      if (std::min(gaps[from], gaps[to]) < -kTolerance && std::max(gaps[from], gaps[to]) > kTolerance) {
        const double share = gaps[from] / (gaps[from] - gaps[to]);
        corners_[count_++] = {a.offset + (b.offset - a.offset) * share, a.slope + (b.slope - a.slope) * share};
      }
      if (gaps[to] >= -kTolerance) corners_[count_++] = b;
    }
  }

  // At first, all the lines through the source.
  std::array<Line, kMaxCorners> corners_{{{0, 0}, {1, 0}, {1, 1}, {-1, 1}}};
  size_t count_ = 4;
};

/// A straight piece of something opaque.
struct Screen {
  Point from;
  Point to;
};

/// The part of `screen` within a cell, edges included.
std::optional<Screen> within(Screen screen, int column, int row) {
  const Point span{screen.to.u - screen.from.u, screen.to.v - screen.from.v};
  double enters = 0;
  double leaves = 1;
  for (const auto& [start, pace] :
       {std::pair(screen.from.u - column, span.u), std::pair(screen.from.v - row, span.v)}) {
    if (pace == 0 && (start < 0 || start > 1)) return std::nullopt;
    if (pace == 0) continue;
    enters = std::max(enters, ((pace > 0 ? 0 : 1) - start) / pace);
    leaves = std::min(leaves, ((pace > 0 ? 1 : 0) - start) / pace);
  }
  if (enters >= leaves) return std::nullopt;
  const auto at = [&](double share) { return Point{screen.from.u + span.u * share, screen.from.v + span.v * share}; };
  return Screen{at(enters), at(leaves)};
}

class Sweep {
 public:
  Sweep(const Map& map, CellPos source, CellSet& seen) : map_(map), source_(source), seen_(seen) {}

  /// `ahead` and `aside` are the steps on the map to the next column and the next row.
  void octant(CellPos ahead, CellPos aside) {
    ahead_ = ahead;
    aside_ = aside;
    const double range = map_.layout().view_distance.to_double();
    beams_.assign(1, Beam());
    for (column_ = 0; column_ - 1 <= range && !beams_.empty(); ++column_) {
      const double gap = std::max(column_ - 1, 0);
      last_row_ = static_cast<int>(std::sqrt(range * range - gap * gap)) + 1;
      cross_column();
    }
  }

 private:
  struct Row {
    uint8_t contents;
    int next_obstacle;  ///< This row or a later one.
    int seen_to;        ///< The last row of the longest run that is seen from this one on.
  };

  CellPos cell(int row) const {
    return {source_.x + ahead_.x * column_ + aside_.x * row, source_.y + ahead_.y * column_ + aside_.y * row};
  }

  Point local(Vec2 position) const {
    const double x = (position - centre_of(source_)).x.to_double();
    const double y = (position - centre_of(source_)).y.to_double();
    return {x * ahead_.x + y * ahead_.y + 0.5, x * aside_.x + y * aside_.y + 0.5};
  }

  Point corner(int columns_on, int row) const { return {static_cast<double>(column_ + columns_on), 1.0 * row}; }

  /// Beams overlap, so the column's cells are read once before them and marked once after. Most beams meet nothing,
  /// and stay where they are.
  void cross_column() {
    Rows all{last_row_, 0};
    touched_.resize(beams_.size());
    for (size_t i = 0; i < beams_.size(); ++i) {
      touched_[i] = beams_[i].rows(column_);
      touched_[i].last = std::min(touched_[i].last, last_row_);
      all = {std::min(all.first, touched_[i].first), std::max(all.last, touched_[i].last)};
    }
    read(all);
    parts_.clear();
    for (size_t i = beams_.size(); i-- > 0;) {
      const Rows rows = touched_[i];
      const bool in_range = rows.first <= rows.last;
      if (in_range && (rows_[rows.first].next_obstacle > rows.last || crowded())) {
        see(rows);
        continue;
      }
      if (in_range) split(beams_[i], rows);
      beams_[i] = beams_.back();
      beams_.pop_back();
    }
    beams_.insert(beams_.end(), parts_.begin(), parts_.end());
    mark(all);
  }

  bool crowded() const { return beams_.size() + parts_.size() >= kMaxBeams; }

  void read(Rows rows) {
    int next_obstacle = rows.last + 1;
    for (int row = rows.last; row >= rows.first; --row) {
      const uint8_t contents = map_.contents(cell(row));
      if ((contents & (solid_cell | shapes_cell)) != 0) next_obstacle = row;
      rows_[row] = {contents, next_obstacle, -1};
    }
  }

  bool is_solid(int row) const { return (rows_[row].contents & solid_cell) != 0; }

  void see(Rows rows) { rows_[rows.first].seen_to = std::max(rows_[rows.first].seen_to, rows.last); }

  void mark(Rows rows) {
    for (int row = rows.first, seen_to = -1; row <= rows.last; ++row) {
      seen_to = std::max(seen_to, rows_[row].seen_to);
      if (row <= seen_to && !is_solid(row)) seen_.add(patch_of(cell(row)));
    }
  }

  /// Shares a beam out among the runs of open cells in its rows.
  void split(const Beam& beam, Rows rows) {
    for (int end = rows.first; end <= rows.last; ++end) {
      const int start = end;
      while (end <= rows.last && !is_solid(end)) ++end;
      if (end == start) continue;
      Beam part = beam;
      const bool roofed = end <= rows.last;
      if (start > rows.first && !part.keep(above, corner(0, start))) continue;
      if (roofed && !part.keep(below, corner(0, end))) continue;
      const auto [first, last] = part.rows(column_);
      const Rows entered{std::clamp(first, start, end - 1), std::min(last, end - 1)};
      see(entered);
      if (roofed && !part.keep(below, corner(1, end))) continue;
      parts_.push_back(part);
      pass_shapes(entered);
    }
  }

  /// Cuts the newest part by the shapes in those rows. Those in the source itself may be behind the viewer.
  void pass_shapes(Rows rows) {
    const size_t first_part = parts_.size() - 1;
    for (int row = column_ == 0 ? 1 : rows.first; row <= rows.last; ++row) {
      if ((rows_[row].contents & shapes_cell) == 0) continue;
      map_.for_each_shape(cell(row), [&](const auto& shape) {
        const std::optional<Screen> whole = screen_of(shape);
        if (const auto screen = whole ? within(*whole, column_, row) : std::nullopt) pass(*screen, first_part);
      });
    }
  }

  std::optional<Screen> screen_of(const Segment& segment) const { return {{local(segment.from), local(segment.to)}}; }

  /// The diameter that faces the middle of the octant, a little short so that it lies inside.
  std::optional<Screen> screen_of(const Pillar& pillar) const {
    if (pillar.radius < kLeastHidingRadius) return std::nullopt;
    const Point centre = local(pillar.centre);
    const Point half{-0.38 * pillar.radius.to_double(), 0.92 * pillar.radius.to_double()};
    return {{{centre.u - half.u, centre.v - half.v}, {centre.u + half.u, centre.v + half.v}}};
  }

  /// Replaces each beam from `first_part` on with its lines that pass above the screen, and those that pass below.
  void pass(Screen screen, size_t first_part) {
    for (size_t i = parts_.size(); i-- > first_part && !crowded();) {
      Beam other = parts_[i];
      if (!parts_[i].keep(above, screen.from) || !parts_[i].keep(above, screen.to)) {
        parts_[i] = parts_.back();
        parts_.pop_back();
      }
      if (other.keep(below, screen.from) && other.keep(below, screen.to)) parts_.push_back(other);
    }
  }

  const Map& map_;
  CellPos source_;
  CellSet& seen_;
  CellPos ahead_;
  CellPos aside_;
  int column_ = 0;
  int last_row_ = 0;  ///< In this column, within the view distance.
  std::vector<Beam> beams_;
  std::vector<Rows> touched_;  ///< By each of `beams_`.
  std::vector<Beam> parts_;
  std::array<Row, kMaxViewDistance.floor() + 2> rows_;
};

}  // namespace

void add_field_of_view(const Map& map, CellPos source, CellSet& seen) {
  Sweep sweep(map, source, seen);
  for (const int forward : {-1, 1}) {
    for (const int sideways : {-1, 1}) {
      sweep.octant({forward, 0}, {0, sideways});
      sweep.octant({0, forward}, {sideways, 0});
    }
  }
}

}  // namespace gridfire::server
