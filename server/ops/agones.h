// Takes part in an Agones fleet, through the REST interface of its SDK server.
#pragma once

#include <thread>

#include "protocol/http/message.h"
#include "server/ops/desk.h"

namespace gridfire::server {

/// The GameServer's life: Ready, Allocated by a matchmaker or by the first player, and shut down once it is empty.
class Agones {
 public:
  /// It throws std::runtime_error if there is no answer.
  using Fetch = std::function<http::Response(const http::Request&)>;

  struct Plan {
    Fetch fetch;
    Desk desk;
    Journal journal;
    std::string fingerprint;
    Duration empty_for{};  ///< How long an allocated server waits with no one on it.
  };

  explicit Agones(Plan plan) : plan_(std::move(plan)) {}

  /// Call it every second. What fails is logged, and tried again the next time. As it first asks the tick thread,
  /// a server that hangs sends no health.
  void update(Time now);

  void shut_down();

 private:
  struct Headcount {
    int people = 0;  ///< Spectators included.
    int players = 0;
    int capacity = 0;
    bool draining = false;
    friend bool operator==(Headcount, Headcount) = default;
  };

  std::string call(const std::string& method, const std::string& path, std::string body = "{}") const;
  void follow_state(Headcount headcount, Time now);
  void report(Headcount headcount);
  void attempt(const std::function<void()>& calls);

  Plan plan_;
  bool ready_ = false;
  std::string state_;
  std::string allocation_;
  Time needed_;  ///< When it last had people, was last allocated, or was not yet.
  std::optional<Headcount> reported_;
  std::string complaint_;
};

/// Updates an Agones on a thread of its own, and shuts it down at the end.
class AgonesThread {
 public:
  explicit AgonesThread(Agones::Plan plan);
  ~AgonesThread();

 private:
  Agones agones_;
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace gridfire::server
