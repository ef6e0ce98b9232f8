// How other threads reach the server, which only the tick thread may touch.
#pragma once

#include <functional>
#include <future>
#include <memory>

#include "server/net/server.h"

namespace gridfire::server {

struct Desk {
  using Job = std::function<void(Server& server, Time now)>;

  /// Runs `task(server, now)` between two ticks, and returns or throws what it does. It also throws if the server
  /// stops or hangs first. The task may then yet run, so it must own what it refers to.
  template <class Task>
  auto ask(Task task) const {
    using Result = std::invoke_result_t<Task, Server&, Time>;
    const auto job = std::make_shared<std::packaged_task<Result(Server&, Time)>>(std::move(task));
    std::future<Result> result = job->get_future();
    run([job](Server& server, Time now) { (*job)(server, now); });
    return result.get();
  }

  std::function<void(Job)> run;  ///< Returns once the job is done.
};

}  // namespace gridfire::server
