#include "client/bots/machine.h"

#include <algorithm>
#include <csignal>

#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gridfire::bots {
namespace {

#ifdef __APPLE__
constexpr double kResidentUnit = 1;
#else
constexpr double kResidentUnit = 1024;
#endif

std::atomic<bool> interrupted = false;

Duration to_duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

Usage own_usage() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return {to_duration(usage.ru_utime) + to_duration(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) * kResidentUnit};
}

int allow_open_files(int wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const auto files = static_cast<rlim_t>(wanted);
  if (limit.rlim_cur >= files) return wanted;
  const rlimit raised{std::min(files, limit.rlim_max), limit.rlim_max};
  return static_cast<int>(setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur);
}

const std::atomic<bool>& catch_interruption() {
  for (const int number : {SIGINT, SIGTERM})
    std::signal(number, [](int caught) {
      interrupted = true;
      std::signal(caught, SIG_DFL);
    });
  return interrupted;
}

int terminal_width() {
  if (isatty(STDERR_FILENO) == 0) return 0;
  winsize size{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  return size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace gridfire::bots
