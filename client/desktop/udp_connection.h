// A connection over UDP: finding or hosting the server, and deciding whether to trust its key.
#pragma once

#include <future>

#include "client/desktop/known_servers.h"
#include "client/link/udp_client.h"
#include "client/ui/platform.h"
#include "server/local_match.h"

namespace gridfire::desktop {

/// A server that can be dialled.
struct Venue {
  client::ServerAddress address;
  std::vector<protocol::Address> routes;
  std::shared_ptr<server::LocalMatch> hosted;
};

/// Looks the name up, or starts the match, so it may block. Throws BadInput, or std::runtime_error.
[[nodiscard]] Venue reach(const ui::Destination& destination);

class UdpConnection : public ui::Connection {
 public:
  struct Plan {
    protocol::Join join;
    std::string trusted_key;
    client::Observer observer;
    Warn on_failure;  ///< May be empty. It gets a line if the server never lets the player in.
  };

  UdpConnection(std::future<Venue> venue, Plan plan, client::MapStore& maps, KnownServers& known);

  void update(Time now, const client::Pilot& pilot) override;
  client::Client* client() override { return client_ ? client_->link().client() : nullptr; }
  std::optional<ui::Trouble> trouble() const override { return trouble_; }

 private:
  void dial(Time now);
  std::string required_key() const;
  void note_key();
  void end();

  std::future<Venue> finding_;
  Plan plan_;
  client::MapStore& maps_;
  KnownServers& known_;
  Venue venue_;
  std::optional<client::UdpClient> client_;
  bool key_noted_ = false;
  std::optional<ui::Trouble> trouble_;
};

}  // namespace gridfire::desktop
