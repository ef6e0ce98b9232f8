#include "client/replay/replay.h"

#include <algorithm>
#include <utility>

namespace gridfire::client {
namespace {

/// After a longer gap between pictures, the events in it are skipped as by a seek.
constexpr int kMaxFramesPlayedAtOnce = 120;

/// A minimised window asks for no pictures.
constexpr size_t kMaxUnshownShots = 1024;

}  // namespace

Replay::Replay(protocol::ReplayFile file, std::function<void(const protocol::Notice&)> on_notice)
    : file_(std::move(file)), on_notice_(std::move(on_notice)), names_(kMaxPlayers) {
  go_to(0);
}

std::optional<Replay::Held> Replay::fetch(int frame) {
  if (frame > last_frame()) return std::nullopt;
  auto [reel, index] = file_.find(frame);
  return reel ? std::optional(Held{std::move(reel), index}) : std::nullopt;
}

void Replay::go_to(int frame) {
  const std::optional<Held> held = frame == frame_ + 1 ? next_ : fetch(frame);
  frame_ = frame;
  next_ = fetch(frame + 1);
  if (!held) return;
  const bool new_reel = std::exchange(current_, *held).reel != held->reel;
  const std::vector<protocol::RecordedSeat>& seats = current_.frame().seats;
  if (index(followed_) >= seats.size() || !seats[index(followed_)].in_play) follow(1);
  if (new_reel) tell_standings();
}

void Replay::advance(Duration elapsed) {
  if (paused_) return;
  position_ = std::min<double>(position_ + to_seconds(elapsed) * kTicksPerSecond * speed_, last_frame());
  const auto target = static_cast<int>(position_);
  paused_ = target == last_frame();
  if (target - frame_ > kMaxFramesPlayedAtOnce) go_to(target);
  while (frame_ < target) {
    const bool whole = next_.has_value();
    go_to(frame_ + 1);
    if (!whole) continue;
    const protocol::RecordedFrame& frame = current_.frame();
    if (shots_.size() > kMaxUnshownShots) shots_.clear();
    shots_.insert(shots_.end(), frame.shots.begin(), frame.shots.end());
    for (const protocol::Kill& kill : frame.kills) on_notice_(kill);
    for (const std::string& text : frame.announcements) on_notice_(protocol::Chat{.text = text});
  }
}

void Replay::fill_view(const protocol::RecordedFrame& frame, View& view) const {
  view.tick = frame.tick;
  view.others.clear();
  for (const auto& [in_play, condition, spawns, state, vitals] : frame.seats) {
    if (vitals.id == followed_) {
      view.self = state;
      view.vitals = vitals;
    } else if (in_play) {
      view.others.push_back({vitals.id, state.facing, state.position, condition, vitals.team, vitals.has_flag, spawns});
    }
  }
  view.doors = frame.doors;
  view.taken = frame.taken;
  view.round = frame.round;
}

const Picture& Replay::picture() {
  View& view = picture_.view;
  fill_view(current_.frame(), view);
  const auto steps = static_cast<uint8_t>((position_ - frame_) * Moment::kSteps);
  picture_.seen = picture_.doors_at = {view.tick, steps};
  if (next_ && next_->frame().tick == view.tick + 1) {
    fill_view(next_->frame(), later_);
    if (later_.self.life == view.self.life) view.self.velocity = later_.self.position - view.self.position;
    blend(later_, steps, Moment::kSteps, view);
  }
  view.shots = std::exchange(shots_, {});
  return picture_;
}

void Replay::request(const protocol::Request& request) {
  if (const auto* change = std::get_if<protocol::Follow>(&request)) follow(change->backward ? -1 : 1);
  if (const auto* show = std::get_if<protocol::ShowScores>(&request)) score_page_ = show->page;
  tell_standings();
}

void Replay::follow(int step) {
  const std::vector<protocol::RecordedSeat>& seats = current_.frame().seats;
  for (size_t tried = 0, seat = index(followed_); tried < seats.size(); ++tried) {
    seat = (seat + seats.size() + step) % seats.size();
    if (!seats[seat].in_play) continue;
    followed_ = static_cast<PlayerId>(seat);
    return;
  }
}

void Replay::tell_standings() {
  const std::vector<protocol::ScoreRow>& players = current_.reel->players;
  for (const protocol::ScoreRow& row : players)
    if (std::exchange(names_[index(row.player.id)], row.player.name) != row.player.name)
      on_notice_(protocol::Name{row.player.id, row.player.name});
  if (score_page_)
    on_notice_(protocol::scoreboard_page(*score_page_, static_cast<int>(players.size()),
                                         [&](int rank) { return players[rank]; }));
}

Duration Replay::position() const { return scaled(kTickDuration, position_); }
Duration Replay::length() const { return kTickDuration * last_frame(); }

void Replay::seek(Duration position) {
  position_ = std::clamp<double>(to_seconds(position) / to_seconds(kTickDuration), 0, last_frame());
  shots_.clear();
  go_to(static_cast<int>(position_));
}

void Replay::set_paused(bool paused) {
  if (!paused && at_end()) seek({});
  paused_ = paused;
}

}  // namespace gridfire::client
