#include "client/render/workers.h"

namespace gridfire::render {

Workers::Workers(int threads) {
  for (int thread = 1; thread < threads; ++thread) others_.emplace_back([this, thread] { serve(thread); });
}

Workers::~Workers() {
  unclaimed_ = -1;
  unclaimed_.notify_all();
  for (std::thread& other : others_) other.join();
}

/// The caller starts at once, and never waits for a thread that has not woken: only for jobs that are under way.
void Workers::run(int jobs) {
  jobs_ = jobs;
  unfinished_ = jobs;
  unclaimed_ = jobs;
  if (!others_.empty()) unclaimed_.notify_all();
  take_jobs(0);
  while (unfinished_ > 0) std::this_thread::yield();
}

void Workers::take_jobs(int thread) {
  for (int left = unclaimed_; left > 0;) {
    if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
    call_(work_, jobs_ - left, thread);
    --unfinished_;
    left = unclaimed_;
  }
}

void Workers::serve(int thread) {
  // Waking takes a good part of a frame, so a thread stays up for the moment between one stage and the next.
  constexpr int kYieldsBeforeSleep = 200;
  while (unclaimed_ >= 0) {
    take_jobs(thread);
    for (int i = 0; i < kYieldsBeforeSleep && unclaimed_ == 0; ++i) std::this_thread::yield();
    unclaimed_.wait(0);
  }
}

}  // namespace gridfire::render
