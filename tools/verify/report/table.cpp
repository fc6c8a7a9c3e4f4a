#include "tools/verify/report/table.h"

#include "tools/core/support/text.h"
#include "tools/verify/report/markup.h"

#include <fmt/format.h>

#include <cmath>

namespace bif::report {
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
  if (const auto* figure = std::get_if<Figure>(&cell)) {
    return figure->text;
  }
  return "-";
}

std::string markdown_row(const auto& cells) {
  std::string line = "|";
  for (const auto& cell : cells) {
    line += fmt::format(" {} |", escape_markdown(cell_text(cell)));
  }
  return line + '\n';
}

} // namespace

std::string to_text(const Table& table) {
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

std::string to_markdown(const Table& table) {
  std::string page = markdown_row(table.columns) + '|';
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    page += "---|";
  }
  page += '\n';
  for (const std::vector<Cell>& row : table.rows) {
    page += markdown_row(row);
  }
  return page;
}

std::string to_text(const Sheet& sheet) {
  std::string page;
  for (const auto& [name, value] : sheet.facts) {
    page += fmt::format("{}: {}\n", name, value);
  }
  for (const Table& table : sheet.tables) {
    if (!table.rows.empty()) {
      page += '\n' + to_text(table);
    }
  }
  return page;
}

} // namespace bif::report
