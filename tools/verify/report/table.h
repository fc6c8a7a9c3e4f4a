// A report's figures, for a person or a program.
#pragma once

#include "tools/verify/report/envelope.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace bif::report {

/// A mean count of ours, beside the driver's if it has one. Text shows them as `12/9.5`.
struct Sides {
  double ours = 0;
  std::optional<double> driver;

  auto operator<=>(const Sides&) const = default;
};

/// A figure that is already in words, such as `exact`. It lines up as numbers do.
struct Figure {
  std::string text;

  auto operator<=>(const Figure&) const = default;
};

/// Nothing, text, a count, a measurement, a pair of counts or a figure in words.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double, Sides, Figure>;

inline Cell text(std::string_view value) {
  return std::string(value);
}

struct Table {
  std::string name;
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows = {};
};

struct Sheet {
  std::vector<std::pair<std::string, std::string>> facts; ///< What was measured, and on what.
  std::vector<Table> tables;
  Envelope envelope = {};
};

/// In aligned columns: to the right, unless they hold text.
std::string to_text(const Table& table);

std::string to_markdown(const Table& table);

/// The facts, then each table that has rows, in aligned columns.
std::string to_text(const Sheet& sheet);

/// One object: the format and its version, the facts, and under each table's name an array with an
/// object for each row.
std::string to_json(const Sheet& sheet);

} // namespace bif::report
