// Threads that share out a frame's jobs.
#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace gridfire::render {

class Workers {
 public:
  /// The caller counts as one of `threads`, so with one there is no thread at all.
  explicit Workers(int threads);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  int threads() const { return static_cast<int>(others_.size()) + 1; }

  /// Calls `work(job, thread)` for each job below `jobs`, and returns when all are done. It allocates nothing.
  template <class Work>
  void share(int jobs, const Work& work) {
    work_ = &work;
    call_ = [](const void* erased, int job, int thread) { (*static_cast<const Work*>(erased))(job, thread); };
    run(jobs);
  }

 private:
  void run(int jobs);
  void take_jobs(int thread);
  void serve(int thread);

  const void* work_ = nullptr;
  void (*call_)(const void*, int, int) = nullptr;
  int jobs_ = 0;
  std::atomic<int> unclaimed_ = 0;  ///< Negative when the threads are to end.
  std::atomic<int> unfinished_ = 0;
  std::vector<std::thread> others_;
};

}  // namespace gridfire::render
