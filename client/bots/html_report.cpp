// The report for people: the verdict, the main figures, charts over time, then every table.
#include <algorithm>

#include <fmt/core.h>

#include "client/bots/chart.h"
#include "client/bots/tables.h"

namespace gridfire::embedded {
std::string_view report_css();
}

namespace gridfire::bots {
namespace {

struct ChartKind {
  const char* title;
  const char* unit;
  std::vector<std::pair<const char*, const char*>> lines;  ///< A label and a figure's key.
};

std::vector<ChartKind> chart_kinds() {
  return {
      {"Snapshots", "a second", {{"mean", "snapshots_per_client_s"}, {"worst client", "snapshots_per_client_s_worst"}}},
      {"Round trip", "ms", {{"p50", "round_trip_ms_p50"}, {"p90", "round_trip_ms_p90"}, {"p99", "round_trip_ms_p99"}}},
      {"Command to acknowledgement", "ms", {{"p50", "command_to_ack_ms_p50"}, {"p99", "command_to_ack_ms_p99"}}},
      {"Server tick", "ms", {{"mean", "server_tick_ms_mean"}, {"p99", "server_tick_ms_p99"}}},
      {"CPU", "% of a core", {{"tester", "tester_cpu_percent"}, {"server", "server_cpu_percent"}}},
      {"Gap between snapshots",
       "ms",
       {{"p50", "snapshot_gap_ms_p50"}, {"p99", "snapshot_gap_ms_p99"}, {"max", "snapshot_gap_ms_max"}}},
      {"Steady ticks", "%", {{"mean", "steady_ticks_percent"}, {"worst client", "steady_ticks_percent_worst"}}},
      {"Snapshots lost", "%", {{"mean", "snapshot_loss_percent"}, {"worst client", "snapshot_loss_percent_worst"}}},
      {"Corrections", "a second, each client", {{"mean", "corrections_per_client_s"}}},
      {"Traffic",
       "bytes a second, each client",
       {{"down", "down_bytes_per_client_s"}, {"up", "up_bytes_per_client_s"}}},
      {"Players in a snapshot", "", {{"mean", "visible_players_mean"}, {"worst client", "visible_players_mean_worst"}}},
      {"Memory", "MiB", {{"tester", "tester_memory_mib"}, {"server", "server_memory_mib"}}},
      {"The tester's own delay", "ms", {{"p99", "tester_late_ms_p99"}}},
  };
}

/// A search shows only the first so many kinds against the number of bots.
constexpr size_t kLevelCharts = 6;

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text)
    html += std::string_view("<>&\"'").find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                              : fmt::format("&#{};", int{letter});
  return html;
}

/// `frame` has the x axis, and `points` the figures at each x.
std::string charts_html(const Chart& frame, std::span<const ChartKind> kinds, const auto& points) {
  std::string html;
  for (const ChartKind& kind : kinds) {
    Chart chart = frame;
    chart.title = kind.title;
    chart.unit = kind.unit;
    for (const auto& [label, key] : kind.lines) {
      Chart::Line& line = chart.lines.emplace_back(Chart::Line{label});
      for (const auto& point : points) line.values.push_back(point.figures[key]);
    }
    html += to_html(std::move(chart));
  }
  return html;
}

std::string timeline_html(const Trial& trial) {
  Chart frame{.x_unit = "s"};
  Chart::Line playing{"playing"};
  Chart::Line failed{"failed"};
  for (const Sample& sample : trial.timeline) {
    frame.xs.push_back(to_seconds(sample.at));
    playing.values.emplace_back(sample.census.playing);
    failed.values.emplace_back(sample.census.failed);
  }
  frame.ramp_until = to_seconds(trial.hold_began.value_or(trial.timeline.back().at));
  Chart bots = frame;
  bots.title = "Bots";
  bots.lines = {playing, failed};
  return fmt::format(
      "<h2>{} bots over time <small>The shaded ramp is left out of the figures.</small></h2>\n"
      "<div class=\"charts\">{}{}</div>\n",
      format_value(trial.requested), to_html(bots), charts_html(frame, chart_kinds(), trial.timeline));
}

std::string levels_html(std::vector<Level> levels) {
  std::ranges::sort(levels, {}, &Level::count);
  Chart frame{.x_unit = "bots"};
  for (const Level& level : levels) frame.xs.push_back(level.count);
  const std::vector<ChartKind> kinds = chart_kinds();
  return fmt::format("<h2>As the load rises</h2>\n<div class=\"charts\">{}</div>\n",
                     charts_html(frame, std::span(kinds).first(kLevelCharts), levels));
}

std::string tiles_html(const Figures& figures) {
  constexpr auto kTiles = std::to_array<std::array<const char*, 3>>({{"Bots joined", "connected", ""},
                                                                     {"Snapshots", "snapshots_per_client_s", "/s"},
                                                                     {"Round trip p99", "round_trip_ms_p99", "ms"},
                                                                     {"Steady ticks", "steady_ticks_percent", "%"},
                                                                     {"Corrections", "corrections", ""},
                                                                     {"Server tick p99", "server_tick_ms_p99", "ms"},
                                                                     {"Server CPU", "server_cpu_percent", "%"}});
  std::string html;
  for (const auto& [label, key, unit] : kTiles)
    if (figures[key])
      html +=
          fmt::format("<div><dt>{}</dt><dd>{} <small>{}</small></dd></div>", label, format_value(figures[key]), unit);
  return "<dl class=\"tiles\">" + html + "</dl>\n";
}

std::string table_html(const Table& table) {
  const auto row = [&](const Table::Row& cells, std::string_view tag) {
    std::string html = "<tr>";
    for (size_t i = 0; i < cells.size(); ++i)
      html += fmt::format("<{0}{1}>{2}</{0}>", tag, i < table.text_columns ? "" : " class=\"n\"", escaped(cells[i]));
    return html + "</tr>\n";
  };
  std::string html = "<div class=\"table\"><table>" + row(table.header, "th");
  for (const Table::Row& cells : table.rows) html += row(cells, "td");
  return html + "</table></div>\n";
}

std::string notes_html(const Report& report) {
  std::string html;
  const auto note = [&](std::string_view kind, std::string_view text) {
    html += fmt::format("<p class=\"note {}\">{}</p>\n", kind, escaped(text));
  };
  if (report.capacity)
    note("inconclusive", report.capacity->obstacle.reason);
  else
    for (const std::string& problem : report.verdict.problems) note("failed", problem);
  for (const std::string& warning : report.verdict.warnings) note("inconclusive", warning);
  return html;
}

std::string settings_html(const Record& settings) {
  std::string html;
  for (const auto& [name, value] : settings)
    if (!value.empty()) html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", escaped(name), escaped(value));
  return "<h2>Settings</h2>\n<dl class=\"settings\">" + html + "</dl>\n";
}

constexpr std::string_view kPage = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gridfire load test: {outcome}</title>
<style>{style}</style>
<header><p><b>GRIDFIRE</b> load test · {started} · version {version} · seed {seed}</p>
<h1><span class="badge {outcome}">{outcome}</span> {headline}</h1></header>
<main>
{body}</main>
</html>
)";

}  // namespace

std::string to_html(const Report& report) {
  std::string body = notes_html(report) + tiles_html(report.trial.figures);
  if (report.capacity) body += levels_html(report.capacity->levels);
  if (!report.trial.timeline.empty()) body += timeline_html(report.trial);
  body += "<h2>Figures</h2>\n";
  for (const Table& table : tables_of(report)) body += table_html(table);
  body += settings_html(report.settings);
  return fmt::format(kPage, fmt::arg("outcome", report.outcome_name()), fmt::arg("style", embedded::report_css()),
                     fmt::arg("started", report.started), fmt::arg("version", report.version),
                     fmt::arg("seed", report.plan.seed), fmt::arg("headline", escaped(report.headline())),
                     fmt::arg("body", body));
}

}  // namespace gridfire::bots
