#include "client/bots/tables.h"

#include <cmath>

#include <fmt/format.h>

namespace gridfire::bots {
namespace {

/// A label, then the figures whose keys are `stem` with each of the endings.
Table::Row row(const Figures& figures, std::string_view label, std::string_view stem,
               std::initializer_list<std::string_view> endings) {
  Table::Row cells{std::string(label)};
  for (const std::string_view ending : endings)
    cells.push_back(format_value(figures[fmt::format("{}{}", stem, ending)]));
  return cells;
}

Table servers_table(const Report& report) {
  Table table{{"Server", "Name", "Map", "Mode", "Bots", "Snapshots/s"}, {}, 4};
  for (const auto& [address, venue, bots, counts] : report.servers())
    table.rows.push_back({address, venue.name, fmt::to_string(fmt::join(venue.maps, ", ")), venue.mode,
                          format_value(bots), format_value(rates()[0].of(counts))});
  return table;
}

Table totals_table(const Figures& figures) {
  return {
      {"In all", "Requested", "Joined", "Rejoined", "Refused", "Dropped", "Corrections", "Kills"},
      {row(figures, "Bots", "", {"requested", "connected", "rejoined", "refused", "dropped", "corrections", "kills"})}};
}

Table timings_table(const Figures& figures) {
  Table table{{"Milliseconds", "Mean", "p50", "p90", "p99", "Max", "Worst client"}};
  for (const auto& [key, label] : kTimingNames)
    table.rows.push_back(row(figures, label, key, {"_mean", "_p50", "_p90", "_p99", "_max", "_worst"}));
  if (figures["server_tick_ms_mean"])
    table.rows.push_back(row(figures, "Server tick", "server_tick_ms", {"_mean", "_p50", "_p90", "_p99"}));
  return table;
}

Table rates_table(const Report& report) {
  const std::vector<Counts>& clients = report.trial.measured.tally.clients;
  Table table{{"Each client", "Mean", "Worst client", "Who"}};
  for (const Rate& rate : rates()) {
    Table::Row& cells = table.rows.emplace_back(row(report.trial.figures, rate.label, rate.key, {"", "_worst"}));
    const Value worst = report.trial.figures[fmt::format("{}_worst", rate.key)];
    if (cells[1] != cells[2])
      cells.push_back(report.plan.name_of(std::ranges::find(clients, worst, rate.of) - clients.begin()));
  }
  return table;
}

Table processes_table(const Figures& figures) {
  Table table{{"Process", "CPU, % of a core", "Memory, MiB", "Late p99, ms"}};
  if (figures["server_cpu_percent"])
    table.rows.push_back(row(figures, "Server", "server_", {"cpu_percent", "memory_mib"}));
  table.rows.push_back(row(figures, "Tester", "tester_", {"cpu_percent", "memory_mib", "late_ms_p99"}));
  return table;
}

Table failures_table(const Report& report) {
  Table table{{"Failure", "Reason", "Server", "Bots"}, {}, 3};
  for (const auto& [failure, seen] : report.trial.measured.tally.attendance.failures)
    table.rows.push_back({std::string(kFateNames[static_cast<size_t>(failure.fate)]), failure.reason,
                          report.plan.servers[failure.server]->label(), format_value(seen.count)});
  return table;
}

Table checks_table(const Verdict& verdict) {
  Table table{{"Requirement", "Result", "Measured"}, {}, 2};
  for (const Check& check : verdict.checks)
    table.rows.push_back({check.requirement.text(), check.met() ? "met" : "UNMET", format_value(check.value)});
  return table;
}

Table levels_table(const std::optional<Capacity>& capacity) {
  Table table{
      {"Level", "Bots", "Snapshots/s", "Steady %", "Ack p99, ms", "Tick p99, ms", "Server CPU %", "Tester CPU %"}};
  if (!capacity) return table;
  for (const auto& [count, figures, obstacle] : capacity->levels)
    table.rows.push_back(row(
        figures, obstacle ? fmt::format("broke: {}", kLimitNames[static_cast<size_t>(obstacle->limit)]) : "held", "",
        {"requested", "snapshots_per_client_s", "steady_ticks_percent", "command_to_ack_ms_p99", "server_tick_ms_p99",
         "server_cpu_percent", "tester_cpu_percent"}));
  return table;
}

}  // namespace

std::vector<Table> tables_of(const Report& report) {
  const Figures& figures = report.trial.figures;
  std::vector<Table> tables{levels_table(report.capacity), servers_table(report), totals_table(figures)};
  if (report.trial.hold_began)
    tables.insert(tables.end(), {timings_table(figures), rates_table(report), processes_table(figures)});
  tables.insert(tables.end(), {failures_table(report), checks_table(report.verdict)});
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  for (Table& table : tables)
    for (Table::Row& cells : table.rows) cells.resize(table.header.size());
  return tables;
}

std::string format_value(Value value) {
  if (!value) return "-";
  const bool whole = *value == std::round(*value) || *value >= 1000;
  std::string text = fmt::format("{:.{}f}", *value, whole ? 0 : 1 + static_cast<int>(*value < 100));
  if (whole)
    for (ptrdiff_t place = std::ssize(text) - 3; place > 0; place -= 3) text.insert(place, ",");
  return text;
}

}  // namespace gridfire::bots
