#include "tools/verify/measure/table.h"

#include "tools/core/support/text.h"

#include <fmt/format.h>

#include <cmath>

namespace bif::measure {
namespace {

std::string in_tenths(double count) {
  return fmt::to_string(static_cast<double>(std::llround(10 * count)) / 10);
}

std::string cell_text(const Cell& cell) {
  if (const auto* words = std::get_if<std::string>(&cell)) {
    return *words;
  }
  if (const auto* count = std::get_if<std::int64_t>(&cell)) {
    return fmt::to_string(*count);
  }
  if (const auto* number = std::get_if<double>(&cell)) {
    return *number < 1 ? fmt::format("{:#.3g}", *number) : fmt::format("{:.2f}", *number);
  }
  if (const auto* sides = std::get_if<Sides>(&cell)) {
    return fmt::format("{}/{}", in_tenths(sides->ours),
                       sides->driver ? in_tenths(*sides->driver) : "-");
  }
  return "-";
}

std::string table_text(const Table& table) {
  std::vector<std::vector<std::string>> lines = {table.columns};
  std::vector<bool> numeric(table.columns.size(), true);
  for (const std::vector<Cell>& row : table.rows) {
    std::vector<std::string>& line = lines.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
      line.push_back(cell_text(row[column]));
      numeric[column] = numeric[column] && !std::holds_alternative<std::string>(row[column]);
    }
  }
  return align_columns(lines, numeric);
}

} // namespace

std::string to_text(const Report& report) {
  std::string page;
  for (const auto& [name, value] : report.facts) {
    page += fmt::format("{}: {}\n", name, value);
  }
  for (const Table& table : report.tables) {
    if (!table.rows.empty()) {
      page += '\n' + table_text(table);
    }
  }
  return page;
}

double geometric_mean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) {
    sum += std::log(value);
  }
  return std::exp(sum / static_cast<double>(values.size()));
}

} // namespace bif::measure
