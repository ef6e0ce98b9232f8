// A report's figures laid out for people. The summary and the HTML page show the same tables.
#pragma once

#include <string>
#include <vector>

#include "client/bots/report.h"

namespace gridfire::bots {

struct Table {
  using Row = std::vector<std::string>;

  Row header;
  std::vector<Row> rows;
  size_t text_columns = 1;  ///< The first so many hold words, and the rest numbers.
};

/// Those that have rows.
[[nodiscard]] std::vector<Table> tables_of(const Report& report);

/// To about four figures, with commas between thousands. A dash if there is no value.
[[nodiscard]] std::string format_value(Value value);

}  // namespace gridfire::bots
