// Slow work that is done away from the frames.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace gridfire::ui {

/// Runs a job on another thread or, where there are none, at once. A job owns all that it uses.
using RunAside = std::function<void(std::function<void()> job)>;

template <class Value>
class Pending {
 public:
  /// Abandons any earlier job.
  void start(const RunAside& run_aside, std::function<Value()> make) {
    const auto task = std::make_shared<std::packaged_task<Value()>>(std::move(make));
    result_ = task->get_future();
    run_aside([task] { (*task)(); });
  }

  /// Whether it has been started, and not yet taken.
  bool started() const { return result_.valid(); }

  /// The value, once, when it is made. Throws what the job threw.
  std::optional<Value> take() {
    if (!started() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return std::exchange(result_, {}).get();
  }

 private:
  std::future<Value> result_;
};

}  // namespace gridfire::ui
