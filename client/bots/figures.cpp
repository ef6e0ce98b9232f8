#include "client/bots/figures.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include <fmt/core.h>

namespace gridfire::bots {
namespace {

constexpr double kMebibyte = 1 << 20;

Value ratio(auto part, auto whole) {
  return whole > 0 ? Value(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

Value per_second(int64_t count, const Counts& counts) { return ratio(count, to_seconds(counts.played)); }

Value in_ms(std::optional<Duration> duration) { return duration ? Value(to_milliseconds(*duration)) : std::nullopt; }

constexpr auto kRates = std::to_array<Rate>({
    {"snapshots_per_client_s", "Snapshots a second", false, [](const Counts& c) { return per_second(c.snapshots, c); }},
    {"snapshot_loss_percent", "Snapshots lost, %", true,
     [](const Counts& c) { return ratio(100 * std::max<int64_t>(c.ticks - c.snapshots, 0), c.ticks); }},
    {"steady_ticks_percent", "Steady ticks, %", false,
     [](const Counts& c) { return ratio(100 * (c.commanded_ticks - c.unsteady_ticks), c.commanded_ticks); }},
    {"corrections_per_client_s", "Corrections a second", true,
     [](const Counts& c) { return per_second(c.corrections, c); }},
    {"down_bytes_per_client_s", "Bytes down a second", true,
     [](const Counts& c) { return per_second(c.down_bytes, c); }},
    {"up_bytes_per_client_s", "Bytes up a second", true, [](const Counts& c) { return per_second(c.up_bytes, c); }},
    {"snapshot_bytes_mean", "Bytes a snapshot", true, [](const Counts& c) { return ratio(c.down_bytes, c.snapshots); }},
    {"visible_players_mean", "Players a snapshot", true,
     [](const Counts& c) { return ratio(c.players_seen, c.snapshots); }},
    {"shots_per_client_s", "Shots a second", true, [](const Counts& c) { return per_second(c.shots, c); }},
});

/// Of those items that have a value.
template <class Item>
Value worst(const std::vector<Item>& items, bool more_is_worse, const auto& value_of) {
  Value result;
  for (const Item& item : items)
    if (const Value value = value_of(item); value && (!result || (*value > *result) == more_is_worse)) result = value;
  return result;
}

void add_attendance(std::vector<Figure>& all, const Attendance& attendance, int requested) {
  all.push_back({"requested", requested});
  all.push_back({"connected", attendance.connected});
  all.push_back({"rejoined", attendance.rejoined});
  for (size_t fate = 0; fate < kFateNames.size(); ++fate)
    all.push_back({std::string(kFateNames[fate]), attendance.count(static_cast<Fate>(fate))});
}

void add_play(std::vector<Figure>& all, const Tally& tally) {
  Counts total;
  for (const Counts& counts : tally.clients) total += counts;
  const auto sum = [&](int64_t count) { return total.snapshots > 0 ? Value(count) : std::nullopt; };
  all.push_back({"corrections", sum(total.corrections)});
  all.push_back({"kills", sum(total.kills)});
  for (const Rate& rate : kRates) {
    all.push_back({std::string(rate.key), rate.of(total)});
    all.push_back({fmt::format("{}_worst", rate.key), worst(tally.clients, rate.more_is_worse, rate.of)});
  }
  for (size_t i = 0; i < kTimingCount; ++i) {
    const std::string_view key = kTimingNames[i].key;
    const auto mean = [i](const Counts& counts) { return mean_ms(counts, static_cast<Timing>(i)); };
    all.push_back({fmt::format("{}_mean", key), mean(total)});
    for (const int percent : {50, 90, 99})
      all.push_back({fmt::format("{}_p{}", key, percent), in_ms(tally.timings[i].quantile(percent / 100.0))});
    all.push_back({fmt::format("{}_max", key), in_ms(tally.timings[i].quantile(1))});
    all.push_back({fmt::format("{}_worst", key), worst(tally.clients, true, mean)});
  }
}

void add_servers(std::vector<Figure>& all, const std::vector<ServerLoad>& servers) {
  const auto add = [&](std::string key, const std::function<Value(const ServerLoad&)>& value_of) {
    all.push_back({std::move(key), worst(servers, true, value_of)});
  };
  add("server_tick_ms_mean", [](const ServerLoad& load) { return ratio(1000 * load.tick_seconds, load.ticks()); });
  for (const int percent : {50, 90, 99})
    add(fmt::format("server_tick_ms_p{}", percent),
        [&](const ServerLoad& load) { return in_ms(load.tick_quantile(percent / 100.0)); });
  add("server_cpu_percent",
      [](const ServerLoad& load) { return ratio(100 * load.cpu_seconds, to_seconds(load.span)); });
  add("server_memory_mib", [](const ServerLoad& load) {
    return load.resident_bytes > 0 ? Value(load.resident_bytes / kMebibyte) : std::nullopt;
  });
}

}  // namespace

Measurement& Measurement::operator+=(const Measurement& other) {
  span += other.span;
  tally += other.tally;
  servers.resize(std::max(servers.size(), other.servers.size()));
  for (size_t i = 0; i < other.servers.size(); ++i) servers[i] += other.servers[i];
  tester_cpu += other.tester_cpu;
  tester_bytes = std::max(tester_bytes, other.tester_bytes);
  return *this;
}

Value Figures::operator[](std::string_view key) const {
  const auto found = std::ranges::find(all, key, &Figure::key);
  if (found == all.end()) throw std::out_of_range(fmt::format("there is no figure '{}'", key));
  return found->value;
}

std::span<const Rate> rates() { return kRates; }

Value mean_ms(const Counts& counts, Timing timing) {
  const Counts::Mean& mean = counts.timings[static_cast<size_t>(timing)];
  return ratio(to_milliseconds(mean.sum), mean.samples);
}

Figures figures_of(const Measurement& measurement, int requested) {
  std::vector<Figure> all;
  add_attendance(all, measurement.tally.attendance, requested);
  all.push_back({"measured_s", to_seconds(measurement.span)});
  add_play(all, measurement.tally);
  add_servers(all, measurement.servers);
  all.push_back({"tester_cpu_percent", ratio(100 * to_seconds(measurement.tester_cpu), to_seconds(measurement.span))});
  all.push_back({"tester_memory_mib", measurement.tester_bytes / kMebibyte});
  all.push_back({"tester_late_ms_p99", in_ms(measurement.tally.lateness.quantile(0.99))});
  return {std::move(all)};
}

}  // namespace gridfire::bots
