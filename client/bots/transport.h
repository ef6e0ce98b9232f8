// How bots reach a server. Nothing else in the tester knows what carries the packets.
#pragma once

#include <memory>
#include <string>

#include "client/link/secure_client.h"

namespace gridfire::bots {

/// One client's connection. It says goodbye when it is destroyed.
class Link {
 public:
  struct Traffic {
    uint64_t received = 0;
    uint64_t sent = 0;
  };

  virtual ~Link() = default;

  /// Takes in what has arrived and sends what is due, without blocking. Returns when to call it next.
  virtual Time update(Time now, const client::Pilot& pilot) = 0;

  /// Null until the server has answered.
  virtual client::Client* client() = 0;

  virtual const std::optional<protocol::Farewell>& ending() const = 0;

  /// Bytes of payload so far.
  virtual Traffic traffic() const = 0;
};

/// The way to one server. Safe to share between threads.
class Transport {
 public:
  virtual ~Transport() = default;

  /// The address, as messages and reports show it.
  virtual std::string label() const = 0;

  /// The most files that one link holds open.
  virtual int files_per_link() const = 0;

  /// Whether the server is up. It takes no seat, and blocks for a fraction of a second at most.
  virtual bool answers() const = 0;

  /// It fills in the plan's label and fingerprint. Throws std::runtime_error if the system gives it no socket.
  virtual std::unique_ptr<Link> dial(client::DialPlan plan, client::MapStore& maps, client::Observer observer,
                                     Time now) const = 0;
};

/// Throws BadInput if `address` is malformed or its host is unknown.
[[nodiscard]] std::shared_ptr<const Transport> transport_to(const std::string& address);

}  // namespace gridfire::bots
