// A small HTTP/1.1 server on threads of its own, with limits on size, time and connections.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "protocol/channel/basics.h"
#include "protocol/http/message.h"

namespace gridfire::http {

struct Limits {
  /// One more closes the oldest of the address that has the most, so idle connections lock no one out.
  size_t connections = 128;
  uint32_t header_bytes = 8 << 10;
  size_t body_bytes = 16 << 10;
  Duration to_ask = std::chrono::seconds(10);      ///< For a whole request to arrive.
  Duration to_answer = std::chrono::seconds(120);  ///< For its response to be made and taken.
};

/// A few may run at once, on worker threads, and they may block. An exception becomes status 500.
/// HEAD arrives as GET.
using Handler = std::function<Response(const Request&)>;

/// Takes over the connection of a request to upgrade it, by its descriptor. It must not block.
using Upgrader = std::function<void(const Request&, int descriptor)>;

class Server {
 public:
  /// Without an address it listens on all, by IPv6 too where the system has it. Port zero picks a free one.
  /// Throws std::runtime_error with the system's reason.
  Server(const std::optional<protocol::Ip>& ip, uint16_t port, Handler handler, const Limits& limits = {},
         Upgrader upgrader = {});

  /// Waits for the handlers that are running, and sends what it can of their responses without waiting.
  ~Server();

  protocol::Address local_address() const;

 private:
  class Running;
  std::unique_ptr<Running> running_;
};

}  // namespace gridfire::http
