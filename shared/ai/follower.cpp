#include "shared/ai/follower.h"

#include <utility>

#include "shared/ai/sweep.h"

namespace gridfire::ai {
namespace {

constexpr Fixed kReached = 0.1_fx;
constexpr Fixed kLookAhead = 4_fx;
constexpr Fixed kShortcutRadius = kBodyRadius + 0.1_fx;  ///< So that a cut corner is not scraped.
constexpr int kTicksBetweenLooks = 4;
constexpr int kPatienceTicks = 30;  ///< Long enough to turn round, or for a door to open.

}  // namespace

void Follower::go_to(Vec2 goal) {
  goal_ = goal;
  route_.reset();
}

std::optional<Angle> Follower::heading(Vec2 position) {
  if (goal_ && (!route_ || is_lost(position)) && !plan(position)) goal_.reset();
  if (!goal_) return std::nullopt;
  last_position_ = position;
  while (squared(target_ - position) < squared(kReached)) {
    if (!after_target_) {
      goal_.reset();
      return std::nullopt;
    }
    aim_at(*after_target_, position);
  }
  if (--ticks_to_look_ <= 0) look_ahead(position);
  return angle_of(target_ - position);
}

bool Follower::plan(Vec2 position) {
  const std::optional<CellPos> from = navigation_->locate(*map_, position);
  const std::optional<CellPos> to = navigation_->locate(*map_, *goal_);
  if (!from || !to || navigation_->region(*from) != navigation_->region(*to)) return false;
  route_.emplace(*navigation_, *from, *to);
  cell_ = *from;
  passage_.clear();
  aim_at(navigation_->cells().stand(cell_), position);
  ticks_to_look_ = 0;
  return true;
}

/// A body can walk straight from each point to the next. The last is the goal.
std::optional<Vec2> Follower::next_point() {
  if (passage_.empty()) {
    const std::optional<CellPos> next = route_->next();
    if (!next) return target_ == *goal_ ? std::nullopt : goal_;
    navigation_->cells().append_passage(*map_, std::exchange(cell_, *next), *next, passage_);
  }
  const Vec2 point = passage_.back();
  passage_.pop_back();
  return point;
}

void Follower::aim_at(Vec2 point, Vec2 position) {
  target_ = point;
  after_target_ = next_point();
  closest_ = length(target_ - position);
  stalled_ticks_ = 0;
}

/// Looks again at the next tick after a success, so a view that opens up is used soon but no tick does much.
void Follower::look_ahead(Vec2 position) {
  const bool clear = after_target_ && squared(target_ - position) < squared(kLookAhead) &&
                     can_walk(*map_, position, *after_target_, kShortcutRadius);
  if (clear) aim_at(*after_target_, position);
  ticks_to_look_ = clear ? 1 : kTicksBetweenLooks;
}

bool Follower::is_lost(Vec2 position) {
  if (squared(position - last_position_) > squared(1_fx)) return true;
  const Fixed distance = length(target_ - position);
  if (distance < closest_ - 0.05_fx) {
    closest_ = distance;
    stalled_ticks_ = 0;
  }
  return ++stalled_ticks_ > kPatienceTicks;
}

}  // namespace gridfire::ai
