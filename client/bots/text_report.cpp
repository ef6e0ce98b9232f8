// The closing summary.
#include <algorithm>

#include <fmt/core.h>

#include "client/bots/tables.h"
#include "shared/text/plain_text.h"

namespace gridfire::bots {
namespace {

std::string to_text(const Table& table) {
  std::vector<Table::Row> rows = table.rows;
  rows.insert(rows.begin(), table.header);
  std::vector<size_t> widths(table.header.size());
  for (const Table::Row& row : rows)
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], code_points(row[i]).size());
  std::string text;
  for (const Table::Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i)
      text += i < table.text_columns ? fmt::format("  {:<{}}", row[i], widths[i])
                                     : fmt::format("  {:>{}}", row[i], std::max<size_t>(widths[i], 7));
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace

std::string to_text(const Report& report) {
  std::string text = fmt::format("gridfire-bots {}, seed {}, {}\n\n", report.version, report.plan.seed, report.started);
  for (const Table& table : tables_of(report)) text += to_text(table) + '\n';
  return text + fmt::format("{}: {}\n", report.outcome_name(), report.headline());
}

}  // namespace gridfire::bots
