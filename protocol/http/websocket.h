// WebSockets that carry binary messages. One thread does all their I/O, so that their users never wait for it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "protocol/channel/basics.h"
#include "protocol/http/message.h"

namespace gridfire::http {

/// One end of a connection, for one thread at a time. It must not outlive its Exchange.
class WebSocket {
 public:
  /// A longer message from the other end closes the connection.
  static constexpr size_t kMaxMessageBytes = 4 << 10;

  /// Beyond this, the oldest messages that have not yet left are dropped. The newest always stays.
  static constexpr size_t kMaxUnsentBytes = 96 << 10;

  struct Ending {
    bool deliberate = false;  ///< The other end closed it, and the reason, which may be empty, is theirs.
    std::string reason;
  };

  WebSocket(WebSocket&&) noexcept = default;
  ~WebSocket() { close(); }  // NOLINT(bugprone-exception-escape): only if memory has run out.

  /// It leaves at the Exchange's next `flush`.
  void send(ByteView message);

  /// Hands over what has arrived. Once the connection is over, it also says why.
  std::optional<Ending> receive(const std::function<void(ByteView message, Time arrived)>& take);

  /// Closes it once all has been sent, or after a second or two. The first 123 bytes of `reason` go to the other end.
  void close(std::string_view reason = "");

 private:
  friend class Exchange;
  class Session;
  explicit WebSocket(std::shared_ptr<Session> session) : session_(std::move(session)) {}

  std::shared_ptr<Session> session_;
};

/// Safe to share between threads.
class Exchange {
 public:
  Exchange();

  /// Gives the sockets that were closed a moment to say so.
  ~Exchange();

  /// Takes over the connection on which `request` asked for a WebSocket.
  WebSocket accept(const Request& request, int descriptor);

  /// `host` is as in a URL. Messages may be sent at once.
  WebSocket dial(const protocol::Address& server, std::string host, std::string target);

  /// Sets off all that has been sent, with one wake of the thread however many sockets there are.
  void flush();

 private:
  friend class WebSocket;
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace gridfire::http
