// A stay on a server, across as many connections as it takes.
#pragma once

#include "client/ui/source.h"

namespace gridfire::ui {

class Visit : public Source {
 public:
  /// After a time-out or a restart, it goes on trying for this long.
  static constexpr std::chrono::seconds kReconnectFor{120};

  Visit(Platform& platform, Destination destination, protocol::Join join, client::Observer observer);

  void update(Time now, const client::Pilot& pilot) override;
  std::shared_ptr<const Map> map() override;
  bool has_picture() override { return client() != nullptr && client()->view() != nullptr; }
  const client::Picture& picture(Time now) override { return client()->picture(now); }
  void request(const protocol::Request& request) override;
  client::Client* client() override { return connection_ ? connection_->client() : nullptr; }
  Wait wait() override;
  std::optional<Trouble> trouble() const override { return trouble_; }

 private:
  void on_trouble(Trouble trouble, Time now);

  Platform& platform_;
  Destination destination_;
  protocol::Join join_;
  client::Observer observer_;
  std::unique_ptr<Connection> connection_;
  bool was_in_ = false;
  std::optional<Time> lost_at_;
  std::string lost_because_;
  std::optional<Time> retry_at_;
  std::optional<Trouble> trouble_;
};

}  // namespace gridfire::ui
