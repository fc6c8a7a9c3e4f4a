#include "codegen/table.h"

#include "tools/support/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <tuple>

namespace bif::codegen {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 9> known_traits = {
    "tiered", "cr", "cr-only", "relaxed", "primitive", "own-f16", "cheap", "whole", "no-c"};

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

Words split(std::string_view text, std::string_view separators) {
  Words parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find_first_of(separators);
    parts.push_back(trim(text.substr(0, end)));
  }
  return parts;
}

Words words(std::string_view text, std::string_view separators = " ") {
  Words parts = split(text, separators);
  std::erase(parts, "");
  return parts;
}

double parse_number(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) {
    throw Error("'{}' is not a number", text);
  }
  return value;
}

Pattern parse_pattern(std::string_view text) {
  const Words parts = words(text, " *");
  if (parts.empty()) {
    throw Error("'{}' names no type", text);
  }
  return {.base = std::string(parts.back()),
          .is_pointer = text.ends_with('*'),
          .is_const = parts.front() == "const",
          .is_global = std::ranges::count(parts, "global") != 0};
}

void parse_signature(std::string_view text, Row& row) {
  const Words parts = words(text, "(,)");
  if (parts.size() < 2) {
    throw Error("'{}' is not a signature", text);
  }
  row.result = parse_pattern(parts.front());
  for (const std::string_view part : std::span(parts).subspan(1)) {
    row.parameters.push_back(parse_pattern(part));
  }
}

std::vector<Scalar> parse_types(std::string_view text) {
  if (text == "signed") {
    return parse_types("i8 i16 i32 i64");
  }
  if (text == "unsigned") {
    return parse_types("u8 u16 u32 u64");
  }
  if (text == "any") {
    return parse_types("i8 i16 i32 i64 f16 f32 f64");
  }
  std::vector<Scalar> types;
  for (const std::string_view word : words(text)) {
    const auto scalar = catalogue::parse_scalar(word);
    if (!scalar) {
      throw Error("unknown type '{}'", word);
    }
    types.push_back(*scalar);
  }
  return types;
}

std::vector<std::uint8_t> parse_widths(std::string_view text) {
  std::vector<std::uint8_t> widths;
  for (const std::string_view range : words(text)) {
    const Words ends = split(range, "-");
    for (const std::uint8_t width : {1, 2, 3, 4, 8, 16}) {
      if (width >= parse_number(ends.front()) && width <= parse_number(ends.back())) {
        widths.push_back(width);
      }
    }
  }
  return widths;
}

/// The constant part of a bound, and the part for each lane.
std::pair<double, double> parse_bound(std::string_view text) {
  if (text == "-") {
    return {std::numeric_limits<double>::infinity(), 0};
  }
  const Words terms = words(text, "+n");
  return {terms.empty() ? 0 : parse_number(terms[0]),
          terms.size() < 2 ? 0 : parse_number(terms[1])};
}

void parse_traits(std::string_view text, Row& row) {
  for (const std::string_view word : words(text)) {
    if (word.starts_with("c=")) {
      row.other_c_names.emplace_back(word.substr(2));
    } else if (word == "template") {
      row.template_name = row.name;
    } else if (word.starts_with("template=")) {
      row.template_name = word.substr(word.find('=') + 1);
    } else if (std::ranges::count(known_traits, word) != 0) {
      row.traits.emplace_back(word);
    } else {
      throw Error("unknown trait '{}'", word);
    }
  }
}

Row parse_row(std::string_view line, Group group) {
  const Words cells = split(line, "|");
  if (cells.size() != 8) {
    throw Error("a row has 8 columns, not {}", cells.size());
  }
  Row row;
  row.name = cells[0];
  row.group = group;
  parse_signature(cells[1], row);
  row.types = parse_types(cells[2]);
  row.widths = parse_widths(cells[3]);
  std::tie(row.bounds.f16, row.bounds_per_lane.f16) = parse_bound(cells[4]);
  std::tie(row.bounds.f32, row.bounds_per_lane.f32) = parse_bound(cells[5]);
  std::tie(row.bounds.f64, row.bounds_per_lane.f64) = parse_bound(cells[6]);
  parse_traits(cells[7], row);
  if (row.types.empty() || row.widths.empty()) {
    throw Error("{} has no type or no width", row.name);
  }
  return row;
}

Group parse_heading(std::string_view line) {
  const auto group = catalogue::parse_group(line.substr(1, line.size() - 2));
  if (!group) {
    throw Error("unknown group {}", line);
  }
  return *group;
}

} // namespace

bool Row::has(std::string_view trait) const {
  return std::ranges::count(traits, trait) != 0;
}

bool Row::takes(std::string_view base) const {
  return std::ranges::count(parameters, base, &Pattern::base) != 0;
}

std::vector<Row> read_table(std::istream& text, std::string_view source) {
  std::vector<Row> rows;
  Group group = Group::math;
  std::string raw;
  for (int number = 1; std::getline(text, raw); ++number) {
    const std::string_view line = trim(raw);
    try {
      if (line.starts_with('[')) {
        group = parse_heading(line);
      } else if (!line.empty() && !line.starts_with('#')) {
        rows.push_back(parse_row(line, group));
      }
    } catch (const Error& error) {
      throw Error("{}:{}: {}", source, number, error.what());
    }
  }
  return rows;
}

} // namespace bif::codegen
