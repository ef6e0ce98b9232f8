#include "server/ops/metrics.h"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <sstream>

#include <fmt/core.h>
#include <unistd.h>

namespace gridfire::server {
namespace {

const auto started = std::chrono::system_clock::now();

/// The name may be a player's or a map's, but it is plain text, so quotes and backslashes are all that need escaping.
std::string label(std::string_view name, std::string_view value) {
  std::ostringstream text;
  text << name << '=' << std::quoted(value);
  return text.str();
}

class Page {
 public:
  /// A name that ends in _total is a counter's, as Prometheus has it.
  Page& family(std::string_view name, std::string_view help, std::string_view type = "gauge") {
    name_ = name;
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, name.ends_with("_total") ? "counter" : type);
    return *this;
  }

  Page& value(auto number, const std::string& labels = "", std::string_view suffix = "") {
    text += fmt::format("{}{}{} {}\n", name_, suffix, labels.empty() ? "" : '{' + labels + '}', number);
    return *this;
  }

  void by_reason(const std::map<std::string, uint64_t>& counts) {
    for (const auto& [reason, count] : counts) value(count, label("reason", reason));
  }

  void histogram(std::string_view name, std::string_view help, const Histogram& histogram) {
    family(name, help, "histogram");
    uint64_t total = 0;
    for (size_t i = 0; i < histogram.counts.size(); ++i) {
      const std::string bound = i < histogram.bounds.size() ? fmt::format("{:g}", histogram.bounds[i] / 1000) : "+Inf";
      value(total += histogram.counts[i], label("le", bound), "_bucket");
    }
    value(to_seconds(histogram.sum), "", "_sum").value(total, "", "_count");
  }

  std::string text;

 private:
  std::string_view name_;
};

void add_match(Page& page, const Metrics& metrics, const Status& status) {
  const query::Info& info = status.info;
  page.family("gridfire_info", "Always 1. Its labels describe the server.")
      .value(1, fmt::format("{},{},{}", label("version", info.release), label("map", info.map),
                            label("mode", kModeNames[static_cast<size_t>(info.mode)])));
  page.family("gridfire_players", "Who is on the server.")
      .value(info.players - info.bots, label("kind", "human"))
      .value(info.bots, label("kind", "bot"))
      .value(status.spectators, label("kind", "spectator"));
  page.family("gridfire_max_players", "The max-players setting.").value(info.max_players);
  page.family("gridfire_joins_total", "Clients that were let in.").value(metrics.joins);
  page.family("gridfire_leaves_total", "Clients that left after joining.").by_reason(metrics.leaves);
  page.family("gridfire_refusals_total", "Clients that were not let in.").by_reason(metrics.refusals);
  page.family("gridfire_rounds_total", "Rounds that were played to a result.").value(metrics.rounds);
  page.histogram("gridfire_tick_seconds", "The work of one tick, sending included.", metrics.tick);
}

void add_network(Page& page, const Metrics& metrics) {
  page.histogram("gridfire_round_trip_seconds", "Each client's round trip, sampled every second.", metrics.round_trip);
  page.family("gridfire_received_bytes_total", "Payload received.").value(metrics.received.bytes);
  page.family("gridfire_sent_bytes_total", "Payload sent.").value(metrics.sent.bytes);
  page.family("gridfire_received_packets_total", "Packets received.").value(metrics.received.packets);
  page.family("gridfire_sent_packets_total", "Packets sent.").value(metrics.sent.packets);
  page.family("gridfire_dropped_packets_total", "Incoming packets that were thrown away.");
  for (size_t i = 0; i < kDropNames.size(); ++i) page.value(metrics.drops[i], label("reason", kDropNames[i]));
}

void add_process(Page& page) {
  page.family("process_cpu_seconds_total", "User and system time of all threads.")
      .value(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  page.family("process_start_time_seconds", "When the process started, since 1970.")
      .value(std::chrono::system_clock::to_time_t(started));
  if (int64_t size = 0, resident = 0; std::ifstream("/proc/self/statm") >> size >> resident)
    page.family("process_resident_memory_bytes", "Resident memory.").value(resident * sysconf(_SC_PAGESIZE));
}

}  // namespace

void Histogram::observe(Duration value) {
  ++counts[std::ranges::lower_bound(bounds, to_milliseconds(value)) - bounds.begin()];
  sum += value;
}

// Prometheus sees no increase in a series that first appears at 1.
Metrics::Metrics() {
  for (const std::string_view reason : protocol::kReasonNames) leaves[std::string(reason)] = 0;
  leaves["closed"] = 0;
  refusals = leaves;
}

void Metrics::count(const Event& event) {
  joins += event.name == "join" ? 1 : 0;
  rounds += event.name == "result" ? 1 : 0;
  for (const auto& [key, value] : event.fields) {
    if (key == "reason" && event.name == "leave") ++leaves[value];
    if (key == "reason" && event.name == "refuse") ++refusals[value];
  }
}

std::string to_prometheus(const Metrics& metrics, const Status& status) {
  Page page;
  add_match(page, metrics, status);
  add_network(page, metrics);
  add_process(page);
  return page.text;
}

}  // namespace gridfire::server
