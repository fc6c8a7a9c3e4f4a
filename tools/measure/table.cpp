#include "tools/measure/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bif::measure {
namespace {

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
  return "-";
}

std::string table_text(const Table& table) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::vector<std::string> texts = {table.columns[column]};
    bool is_text = false;
    for (const std::vector<Cell>& row : table.rows) {
      texts.push_back(cell_text(row[column]));
      is_text = is_text || std::holds_alternative<std::string>(row[column]);
    }
    const std::size_t width = std::ranges::max(texts, {}, &std::string::size).size();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      lines[i] += is_text ? fmt::format("{:<{}}  ", texts[i], width)
                          : fmt::format("{:>{}}  ", texts[i], width);
    }
  }
  std::string page;
  for (const std::string& line : lines) {
    page += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return page;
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
