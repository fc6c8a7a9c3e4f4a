// A report's figures, for a person or a program.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace bif::measure {

/// A mean count of ours, beside the driver's if it has one. Text shows them as `12/9.5`.
struct Sides {
  double ours = 0;
  std::optional<double> driver;

  auto operator<=>(const Sides&) const = default;
};

/// Nothing, text, a count, a measurement or a pair of counts.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double, Sides>;

inline Cell text(std::string_view value) {
  return std::string(value);
}

struct Table {
  std::string name;
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows = {};
};

/// What a report's JSON says that it is.
struct Format {
  std::string_view name;
  int version = 0;
};

inline constexpr Format cost_format = {"bif-cost", 2};
inline constexpr Format bench_format = {"bif-bench", 1};
inline constexpr Format programs_format = {"bif-programs", 2};

struct Report {
  std::vector<std::pair<std::string, std::string>> facts; ///< What was measured, and on what.
  std::vector<Table> tables;
  Format format = {};
};

/// The facts, then each table that has rows, in aligned columns.
std::string to_text(const Report& report);

/// One object: the format and its version, the facts, and under each table's name an array with an
/// object for each row.
std::string to_json(const Report& report);

double geometric_mean(std::span<const double> values);

} // namespace bif::measure
