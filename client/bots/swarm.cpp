#include "client/bots/swarm.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;

/// Waking costs as much as serving several bots, so a thread wakes at most this often and serves all who are due.
constexpr Duration kBatchInterval = 1ms;

/// Goodbyes are paced, because one that overflows the server's buffer leaves a seat taken until it times out.
constexpr size_t kGoodbyesInBatch = 4;

}  // namespace

/// Owns a squad, and lends it to the thread that runs the trial between two batches.
class Swarm::Thread {
 public:
  Thread(const Plan& plan, size_t first_seat, client::MapStore& maps, Time start)
      : squad_(plan, first_seat, maps, start), thread_([this] { run(); }) {}

  ~Thread() {
    stopping_ = true;
    thread_.join();
  }

  auto with_squad(const auto& use) {
    const Loan loan(*this);
    if (fault_) std::rethrow_exception(fault_);
    return use(squad_);
  }

 private:
  /// A mutex alone is not fair: a thread with no time to sleep would never hand it over.
  class Loan {
   public:
    explicit Loan(Thread& owner) : owner_(owner) {
      owner_.wanted_ = true;
      owner_.mutex_.lock();
    }
    ~Loan() {
      owner_.wanted_ = false;
      owner_.mutex_.unlock();
    }

   private:
    Thread& owner_;
  };

  void run() {
    while (const std::optional<Time> wake = serve_batch()) {
      std::this_thread::sleep_until(*wake);
      while (wanted_) std::this_thread::sleep_for(50us);
    }
  }

  std::optional<Time> serve_batch() {
    const std::scoped_lock lock(mutex_);
    const Time began = Clock::now();
    if (stopping_) return squad_.dismiss(kGoodbyesInBatch) ? std::optional(began + kBatchInterval) : std::nullopt;
    try {
      return std::clamp(squad_.serve(Clock::now), began + kBatchInterval, began + kTickDuration);
    } catch (...) {
      fault_ = std::current_exception();
      return std::nullopt;
    }
  }

  std::mutex mutex_;
  std::atomic<bool> wanted_ = false;
  std::atomic<bool> stopping_ = false;
  std::exception_ptr fault_;
  Squad squad_;
  std::thread thread_;
};

Swarm::Swarm(const Plan& plan) {
  const Time start = Clock::now();
  for (int first_seat = 0; first_seat < plan.threads; ++first_seat)
    threads_.push_back(std::make_unique<Thread>(plan, first_seat, maps_, start));
}

Swarm::~Swarm() = default;

void Swarm::start_churn() {
  for (const auto& thread : threads_) thread->with_squad([](Squad& squad) { squad.start_churn(Clock::now()); });
}

void Swarm::count_silence() {
  for (const auto& thread : threads_) thread->with_squad([](Squad& squad) { squad.count_silence(Clock::now()); });
}

Tally Swarm::take_tally() {
  Tally tally;
  for (const auto& thread : threads_) tally += thread->with_squad([](Squad& squad) { return squad.take_tally(); });
  return tally;
}

Census Swarm::census() {
  Census census;
  for (const auto& thread : threads_)
    census += thread->with_squad([](const Squad& squad) { return squad.census(Clock::now()); });
  return census;
}

}  // namespace gridfire::bots
