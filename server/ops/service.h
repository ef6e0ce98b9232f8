// The running server: its state machine, joined to sockets and the clock by Asio, on one thread.
#pragma once

#include <memory>

#include "protocol/secure/keys.h"
#include "server/ops/desk.h"
#include "server/ops/metrics.h"
#include "server/ops/settings.h"

namespace gridfire::server {

class Service {
 public:
  /// Loads the first map, checks the others, and listens. Throws BadInput for a bad map, or std::runtime_error.
  Service(const Settings& settings, const protocol::KeyPair& identity, Journal journal);
  ~Service();

  uint16_t port() const;

  /// Makes SIGINT and SIGTERM a normal shutdown.
  void stop_on_signals();

  /// Returns once it has been stopped or drained, and has told the clients.
  void run();

  /// From any thread.
  void stop();

  /// From any thread: false while a tick that is due is over a second late.
  bool on_time() const;

  /// For the other threads.
  Desk desk();

  /// Only before it runs.
  Server& server();

  /// Only before it runs. `watch` is called on the tick thread.
  void after_each_tick(std::function<void(const Match&)> watch);

  /// Only within a task at the desk.
  Metrics metrics();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace gridfire::server
