#include "client/ui/stroll.h"

#include "shared/text/bad_input.h"

namespace gridfire::ui {
namespace {

constexpr int kMaxStepsAtOnce = 12;

}  // namespace

Pending<std::shared_ptr<const Map>> load_aside(Platform& platform, const std::string& name) {
  Pending<std::shared_ptr<const Map>> map;
  map.start([&](std::function<void()> job) { platform.run_aside(std::move(job)); },
            [&platform, name] { return std::make_shared<const Map>(platform.load_map(name)); });
  return map;
}

Stroll::Stroll(Platform& platform, const std::string& map_name, std::function<void(const Discharge&)> on_shot)
    : map_name_(map_name), on_shot_(std::move(on_shot)), loading_(load_aside(platform, map_name)) {}

void Stroll::take_map() try {
  map_ = loading_.take().value_or(nullptr);
  if (map_) view_.self.position = map_->layout().spawns.front().position;
} catch (const BadInput& error) {
  trouble_ = Trouble{{protocol::Reason::bad_message, error.what()}};
}

void Stroll::update(Time now, const client::Pilot& pilot) {
  if (!map_) take_map();
  if (!pilot) return;
  next_step_ = std::max(next_step_.value_or(now), now - kMaxStepsAtOnce * kTickDuration);
  for (; *next_step_ <= now; *next_step_ += kTickDuration) {
    Command command{.tick = ++view_.tick};
    pilot(view_, command);
    if (const std::optional<Discharge> shot = apply(*map_, view_.doors, view_.self, command)) on_shot_(*shot);
    std::ranges::transform(kWeapons, view_.self.arms.ammo.begin(), &WeaponTraits::max_ammo);
    view_.doors.forget_shut_before(view_.tick - 1);
  }
}

const client::Picture& Stroll::picture(Time now) {
  const double waiting = to_seconds(*next_step_ - now) * kTicksPerSecond;
  picture_.trail = static_cast<uint8_t>(std::clamp(waiting * Moment::kSteps, 0.0, 255.0));
  picture_.seen = picture_.doors_at = eye_moment(view_.tick + 1, picture_.trail);
  picture_.view = view_;
  picture_.view.self.position = eye_position(view_.self, picture_.trail);
  return picture_;
}

}  // namespace gridfire::ui
