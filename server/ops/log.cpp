#include "server/ops/log.h"

#include <iomanip>
#include <memory>
#include <mutex>
#include <sstream>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "shared/text/plain_text.h"

namespace gridfire::server {
namespace {

using namespace std::chrono_literals;

constexpr int kQueuedLines = 2048;

/// A whole match can join or leave at once and be logged in full. What strangers can cause gets less room.
protocol::RateLimit limit_for(std::string_view event) {
  if (event == "refuse" || event == "limit" || event == "unauthorized") return {1s, 20};
  return {100ms, kQueuedLines};
}

class Log {
 public:
  explicit Log(LogFormat format)
      : format_(format),
        logger_(std::make_shared<spdlog::async_logger>("", std::make_shared<spdlog::sinks::stderr_sink_mt>(), writer_,
                                                       spdlog::async_overflow_policy::overrun_oldest)) {
    logger_->set_pattern(
        format == LogFormat::json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ",%v})" : "%Y-%m-%dT%H:%M:%S.%eZ %v",
        spdlog::pattern_time_type::utc);
  }

  ~Log() {
    limiter_.settle(write_);
    writer_.reset();  // It writes what is queued, and its thread ends before the logger does.
  }

  void add(const Event& event) {
    const std::scoped_lock lock(mutex_);
    limiter_.pass(event, Clock::now(), write_);
  }

 private:
  LogFormat format_;
  std::shared_ptr<spdlog::details::thread_pool> writer_ =
      std::make_shared<spdlog::details::thread_pool>(kQueuedLines, /*threads_n=*/1);
  std::shared_ptr<spdlog::async_logger> logger_;
  Journal write_ = [this](const Event& event) { logger_->log(spdlog::level::info, log_line(event, format_)); };
  std::mutex mutex_;
  LogLimiter limiter_;
};

}  // namespace

void LogLimiter::pass(const Event& event, Time now, const Journal& write) {
  if (!limits_.try_emplace(event.name, limit_for(event.name)).first->second.allow(now)) {
    ++left_out_[event.name];
    return;
  }
  if (left_out_.contains(event.name)) settle(write);
  write(event);
}

void LogLimiter::settle(const Journal& write) {
  for (const auto& [name, count] : std::exchange(left_out_, {}))
    write({"suppressed", {{"kind", std::string(name)}, {"count", std::to_string(count)}}});
}

// Plain text has no control characters, so std::quoted makes a JSON string of it.
std::string log_line(const Event& event, LogFormat format) {
  const bool json = format == LogFormat::json;
  std::ostringstream line;
  if (json)
    line << R"("event":)" << std::quoted(event.name);
  else
    line << event.name;
  for (const auto& [key, raw] : event.fields) {
    const std::string value = plain_text(raw, 1000);
    if (json)
      line << ',' << std::quoted(key) << ':' << std::quoted(value);
    else if (value.empty() || value.find_first_of(" \"=\\") != std::string::npos)
      line << ' ' << key << '=' << std::quoted(value);
    else
      line << ' ' << key << '=' << value;
  }
  return line.str();
}

Journal open_log(LogFormat format) {
  return [log = std::make_shared<Log>(format)](const Event& event) { log->add(event); };
}

}  // namespace gridfire::server
