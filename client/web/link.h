// A client on a WebSocket that the page holds.
#pragma once

#include "client/ui/platform.h"

namespace gridfire::web {

/// What the page does with its one socket. Once it has closed a socket, it reports nothing more of it.
struct Socket {
  std::function<void(const std::string& target)> open;
  std::function<void(ByteView packet)> send;
  std::function<void()> close;
};

class Link final : public ui::Connection {
 public:
  static constexpr std::chrono::seconds kOpenWithin{8};

  /// It keeps the references, and `current` points to it for as long as it lives. Any other link must go first.
  Link(const Socket& socket, Link*& current, protocol::Join join, client::MapStore& maps, client::Observer observer,
       Time now);
  ~Link() override;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  void on_open(Time now);
  void on_message(ByteView packet, Time now);

  /// `reason` is the server's, if it gave one.
  void on_close(std::string_view reason);

  void update(Time now, const client::Pilot& pilot) override;
  client::Client* client() override { return client_ ? &*client_ : nullptr; }
  std::optional<ui::Trouble> trouble() const override;

 private:
  const Socket& socket_;
  Link*& current_;
  protocol::Join join_;
  client::MapStore& maps_;
  client::Observer observer_;
  Time dialled_;
  std::optional<client::Client> client_;
  std::optional<protocol::Farewell> failure_;
};

}  // namespace gridfire::web
