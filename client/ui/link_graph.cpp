#include "client/ui/link_graph.h"

#include <fmt/core.h>

namespace gridfire::ui {
namespace {

constexpr size_t kSamples = 3 * kTicksPerSecond;
constexpr Pen kFigures = over_world({12, kWhite, Align::left, Cut::spaced}, 0.85F);

}  // namespace

void LinkGraph::on_snapshot(const client::SnapshotNews& news) {
  // One that comes after a later one was not lost after all.
  if (const auto place = std::ssize(samples_) - 1 + news.ticks_since_last; news.ticks_since_last < 0) {
    if (place >= 0) samples_[place].lost = false;
    return;
  }
  const float before = samples_.empty() ? 0 : samples_.back().round_trip_ms;
  samples_.insert(samples_.end(), std::clamp<int>(news.ticks_since_last - 1, 0, kSamples), {before, true});
  samples_.push_back({news.round_trip ? real(to_milliseconds(*news.round_trip)) : before, false, news.corrected});
  while (samples_.size() > kSamples) samples_.pop_front();
}

void LinkGraph::count_frame(const client::Client* client, Time now) {
  if (counted_from_) ++frames_;
  if (const double seconds = to_seconds(now - counted_from_.value_or(now)); seconds >= 0.5) {
    figures_ = fmt::format("{:.0f} FPS", std::exchange(frames_, 0) / seconds);
    counted_from_.reset();
    if (client != nullptr) {
      const auto lost = std::ranges::count(samples_, true, &Sample::lost);
      figures_ += fmt::format(" · {:.0f} MS", to_milliseconds(client->round_trip()));
      details_ =
          fmt::format("LOSS {:.0f}% · DELAY {:.0f} MS", 100 * real(lost) / real(std::max<size_t>(samples_.size(), 1)),
                      to_milliseconds(client->interpolation_delay()));
    }
  }
  counted_from_ = counted_from_.value_or(now);
}

void LinkGraph::draw(const Canvas& canvas, Point corner, bool with_graph) const {
  canvas.text(corner + Point{0, 6}, figures_, kFigures);
  if (!with_graph) return;
  draw_graph(canvas, {corner.x, corner.y + 20, kSamples, 56});
  canvas.text(corner + Point{0, 88}, details_, kFigures);
}

void LinkGraph::draw_graph(const Canvas& canvas, Box box) const {
  float top_ms = 50;
  for (const Sample& sample : samples_) top_ms = std::max(top_ms, std::ceil(sample.round_trip_ms / 50) * 50);
  canvas.fill(box, kPlate);
  for (float x = box.right() - real(samples_.size()); const Sample& sample : samples_) {
    const float height =
        sample.lost || sample.corrected ? box.height : 1 + (box.height - 1) * sample.round_trip_ms / top_ms;
    canvas.fill({x++, box.bottom() - height, 1, height}, sample.lost ? kDanger : sample.corrected ? kAccent : kShield);
  }
  canvas.text({box.x + 4, box.y + 10}, fmt::format("{:.0f} MS", top_ms), kFigures);
}

}  // namespace gridfire::ui
