#include "client/ui/visit.h"

#include <utility>

#include <fmt/core.h>

namespace gridfire::ui {

using protocol::Reason;

Visit::Visit(Platform& platform, Destination destination, protocol::Join join, client::Observer observer)
    : platform_(platform),
      destination_(std::move(destination)),
      join_(std::move(join)),
      observer_(std::move(observer)),
      connection_(platform_.connect(destination_, join_, observer_)) {}

void Visit::update(Time now, const client::Pilot& pilot) {
  if (retry_at_ && now >= *retry_at_) {
    retry_at_.reset();
    connection_ = platform_.connect(destination_, join_, observer_);
  }
  if (!connection_) return;
  connection_->update(now, pilot);
  if (client() != nullptr && client()->stage()) {
    was_in_ = true;
    lost_at_.reset();
    join_.spectate = client()->stage()->spectating;
  }
  if (std::optional<Trouble> trouble = connection_->trouble()) on_trouble(std::move(*trouble), now);
}

void Visit::on_trouble(Trouble trouble, Time now) {
  connection_.reset();
  const Reason reason = trouble.farewell.reason;
  const bool may_pass = reason == Reason::timed_out || reason == Reason::shutdown || reason == Reason::overflow ||
                        reason == Reason::limited;
  if (!lost_at_) {
    lost_at_ = now;
    lost_because_ = trouble.farewell.text;
  }
  if (was_in_ && may_pass && std::holds_alternative<Remote>(destination_) && now - *lost_at_ < kReconnectFor)
    retry_at_ = now + std::chrono::seconds(1);
  else
    trouble_ = std::move(trouble);
}

void Visit::request(const protocol::Request& request) {
  if (client() != nullptr) client()->request(request);
}

std::shared_ptr<const Map> Visit::map() {
  const std::shared_ptr<client::StoredMap> stored = client() != nullptr ? client()->stored_map() : nullptr;
  return stored && stored->map() != nullptr ? std::shared_ptr<const Map>(stored, stored->map()) : nullptr;
}

Source::Wait Visit::wait() {
  const auto* remote = std::get_if<Remote>(&destination_);
  if (remote != nullptr && lost_at_)
    return {"Reconnecting", fmt::format("{}\nTrying {} again.", lost_because_, remote->address)};
  if (client() == nullptr || !client()->stage())
    return remote != nullptr ? Wait{"Connecting", remote->address} : Wait{"Starting", "Setting up the match."};
  const protocol::Stage& stage = *client()->stage();
  if (!map()) return {"Getting the map", stage.server_name, static_cast<float>(client()->stored_map()->progress())};
  if (stage.spectating && !has_picture())
    return {"Waiting", stage.delay_ticks == 0
                           ? "There is no one to watch yet."
                           : fmt::format("Spectators see the match {} s late. The picture will come by itself.",
                                         stage.delay_ticks / kTicksPerSecond)};
  return {"Loading", map()->layout().title};
}

}  // namespace gridfire::ui
