// The report for scripts. docs/load-testing.md describes its keys.
#include <cmath>

#include <nlohmann/json.hpp>

#include "client/bots/report.h"

namespace gridfire::bots {
namespace {

using Json = nlohmann::ordered_json;

/// Raise it when a key is removed or changes its meaning.
constexpr int kFormat = 1;

constexpr auto kKeysOverTime = std::to_array<const char*>(
    {"snapshots_per_client_s", "snapshot_loss_percent", "steady_ticks_percent", "corrections",
     "down_bytes_per_client_s", "visible_players_mean", "round_trip_ms_p50", "round_trip_ms_p99",
     "command_to_ack_ms_p99", "snapshot_gap_ms_p99", "server_tick_ms_p99", "server_cpu_percent", "server_memory_mib",
     "tester_cpu_percent", "tester_late_ms_p99"});

/// Counts come out as integers.
Json number(Value value) {
  if (!value) return nullptr;
  return *value == std::round(*value) && std::abs(*value) < 0x1p53 ? Json(std::llround(*value)) : Json(*value);
}

void add_figures(Json& object, const Figures& figures) {
  for (const auto& [key, value] : figures.all) object[key] = number(value);
}

Json servers_json(const Report& report) {
  Json servers = Json::array();
  for (const auto& [address, venue, bots, counts] : report.servers()) {
    Json& server = servers.emplace_back(Json{
        {"address", address}, {"name", venue.name}, {"maps", venue.maps}, {"mode", venue.mode}, {"connected", bots}});
    for (const Rate& rate : rates()) server[std::string(rate.key)] = number(rate.of(counts));
    for (size_t i = 0; i < kTimingCount; ++i)
      server[std::string(kTimingNames[i].key) + "_mean"] = number(mean_ms(counts, static_cast<Timing>(i)));
  }
  return servers;
}

Json failures_json(const Report& report) {
  Json failures = Json::array();
  for (const auto& [failure, seen] : report.trial.measured.tally.attendance.failures)
    failures.push_back({{"fate", kFateNames[static_cast<size_t>(failure.fate)]},
                        {"reason", failure.reason},
                        {"server", report.plan.servers[failure.server]->label()},
                        {"count", seen.count},
                        {"message", seen.message}});
  return failures;
}

Json timeline_json(const Trial& trial) {
  Json timeline = Json::array();
  for (const auto& [at, census, figures] : trial.timeline) {
    Json& sample = timeline.emplace_back(Json{{"at_s", to_seconds(at)},
                                              {"phase", trial.hold_began && at > *trial.hold_began ? "hold" : "ramp"},
                                              {"playing", census.playing},
                                              {"failed", census.failed}});
    for (const char* key : kKeysOverTime) sample[key] = number(figures[key]);
  }
  return timeline;
}

void add_obstacle(Json& object, const Obstacle& obstacle) {
  object["limited_by"] = kLimitNames[static_cast<size_t>(obstacle.limit)];
  object["reason"] = obstacle.reason;
}

Json capacity_json(const Capacity& capacity) {
  Json json{{"count", capacity.count}, {"conclusive", capacity.conclusive()}};
  add_obstacle(json, capacity.obstacle);
  for (const auto& [count, figures, obstacle] : capacity.levels) {
    Json& level = json["levels"].emplace_back(Json{{"count", count}, {"held", !obstacle}});
    if (obstacle) add_obstacle(level, *obstacle);
    add_figures(level, figures);
  }
  return json;
}

}  // namespace

std::string to_json(const Report& report) {
  const Verdict& verdict = report.verdict;
  Json json{{"format", kFormat},
            {"version", report.version},
            {"started", report.started},
            {"seed", report.plan.seed},
            {"outcome", report.outcome_name()},
            {"interrupted", report.trial.interrupted},
            {"tester_bottleneck", verdict.bottleneck.has_value()}};
  add_figures(json, report.trial.figures);
  json["problems"] = verdict.problems;
  json["warnings"] = verdict.warnings;
  json["failures"] = failures_json(report);
  json["requirements"] = Json::array();
  for (const Check& check : verdict.checks)
    json["requirements"].push_back(
        {{"require", check.requirement.text()}, {"value", number(check.value)}, {"met", check.met()}});
  json["servers"] = servers_json(report);
  for (const auto& [name, value] : report.settings) json["settings"][name] = value;
  if (report.capacity) json["capacity"] = capacity_json(*report.capacity);
  json["timeline"] = timeline_json(report.trial);
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace gridfire::bots
