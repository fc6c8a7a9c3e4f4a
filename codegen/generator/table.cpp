#include "codegen/generator/table.h"

#include "tools/core/support/error.h"
#include "tools/core/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace bif::codegen {
namespace {

using Words = std::vector<std::string>;

constexpr std::array<std::string_view, 8> known_traits = {
    "tiered", "cr-only", "own-unit", "primitive", "own-f16", "cheap", "whole", "no-c"};

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

double number(std::string_view text) {
  if (const auto value = parse_number<double>(text)) {
    return *value;
  }
  if (const auto exponent =
          text.starts_with("2^") ? parse_number<int>(text.substr(2)) : std::nullopt) {
    return std::ldexp(1.0, *exponent);
  }
  throw Error("'{}' is not a number", text);
}

Pattern parse_pattern(std::string_view text) {
  const Words parts = split_words(text, " *");
  if (parts.empty()) {
    throw Error("'{}' names no type", text);
  }
  return {.base = parts.back(),
          .is_pointer = text.ends_with('*'),
          .is_const = parts.front() == "const",
          .is_global = std::ranges::count(parts, "global") != 0};
}

void parse_signature(std::string_view text, Row& row) {
  const Words parts = split_words(text, "(,)");
  if (parts.size() < 2) {
    throw Error("'{}' is not a signature", text);
  }
  row.result = parse_pattern(parts.front());
  for (const std::string& part : std::span(parts).subspan(1)) {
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
    std::vector<Scalar> types = parse_types("signed");
    types.insert(types.end(), catalogue::floating_types.begin(), catalogue::floating_types.end());
    return types;
  }
  std::vector<Scalar> types;
  for (const std::string& word : split_words(text)) {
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
  for (const std::string& range : split_words(text)) {
    const Words ends = split(range, "-");
    for (const std::uint8_t width : catalogue::all_widths) {
      if (width >= number(ends.front()) && width <= number(ends.back())) {
        widths.push_back(width);
      }
    }
  }
  return widths;
}

/// The constant part of a bound, and the part for each lane.
std::pair<double, double> parse_bound(std::string_view text) {
  if (text == "-") {
    return {catalogue::unbounded, 0};
  }
  const Words terms = split_words(text, "+n");
  return {number(terms.empty() ? text : terms[0]), terms.size() < 2 ? 0 : number(terms[1])};
}

void parse_bounds(std::string_view text, Row& row) {
  const Words figures = split_words(text);
  std::vector<Scalar> types;
  std::ranges::copy_if(row.types, std::back_inserter(types), catalogue::is_floating);
  if (!figures.empty() && figures.size() != types.size()) {
    throw Error("{} has {} floating type(s), but {} bound(s)", row.name, types.size(),
                figures.size());
  }
  for (std::size_t i = 0; i < figures.size(); ++i) {
    std::tie(row.stated_bounds[types[i]], row.bounds_per_lane[types[i]]) = parse_bound(figures[i]);
  }
}

std::optional<catalogue::RelaxedBound> parse_relaxed(std::string_view text) {
  constexpr std::string_view absolute = "abs=";
  catalogue::RelaxedBound relaxed;
  for (const std::string& word : split_words(text)) {
    if (word.starts_with(absolute)) {
      relaxed.absolute = number(word.substr(absolute.size()));
    } else {
      relaxed.ulps = number(word);
    }
  }
  return text.empty() ? std::nullopt : std::optional(relaxed);
}

bool names_tier(std::string_view word) {
  return std::ranges::any_of(catalogue::all_tiers, [&](const catalogue::Tier& tier) {
    return tier.name == word && tier.offer == catalogue::Tier::Offer::if_named;
  });
}

void parse_traits(std::string_view text, Row& row) {
  for (const std::string& word : split_words(text)) {
    if (word.starts_with("c=")) {
      row.other_c_names.emplace_back(word.substr(2));
    } else if (word == "template") {
      row.template_name = row.name;
    } else if (word.starts_with("template=")) {
      row.template_name = word.substr(word.find('=') + 1);
    } else if (std::ranges::count(known_traits, word) != 0 || names_tier(word)) {
      row.traits.emplace_back(word);
    } else {
      throw Error("unknown trait '{}'", word);
    }
  }
}

Row parse_row(std::string_view line, Group group) {
  Words cells = split(line, "|");
  std::ranges::transform(cells, cells.begin(),
                         [](const auto& cell) { return std::string(trim(cell)); });
  if (cells.size() != 7) {
    throw Error("a row has 7 columns, not {}", cells.size());
  }
  Row row;
  row.name = cells[0];
  row.group = group;
  parse_signature(cells[1], row);
  row.types = parse_types(cells[2]);
  row.widths = parse_widths(cells[3]);
  parse_bounds(cells[4], row);
  row.relaxed = parse_relaxed(cells[5]);
  parse_traits(cells[6], row);
  if (row.types.empty() || row.widths.empty()) {
    throw Error("{} has no type or no width", row.name);
  }
  return row;
}

void inherit_bounds(Row& adapter, std::span<const Row> rows) {
  const auto adapted = std::ranges::find(rows, adapter.adapted_name(), &Row::name);
  if (adapted == rows.end()) {
    throw Error("{} adapts {}, which has no row above it", adapter.name, adapter.adapted_name());
  }
  adapter.stated_bounds = adapted->stated_bounds;
  adapter.relaxed = adapted->relaxed;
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

double Row::bound(Scalar type) const {
  if (has("own-unit")) {
    return catalogue::unbounded;
  }
  const bool has_tiers = group == Group::math || group == Group::special || group == Group::adapter;
  const catalogue::Tier& tier = catalogue::tier_of(has("cr-only") ? Accuracy::cr : Accuracy::la);
  return has_tiers ? std::min(stated_bounds[type], tier.bounds[type]) : stated_bounds[type];
}

std::string Row::adapted_name() const {
  constexpr std::string_view prefix = "c_";
  return group == Group::adapter && name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

std::vector<Row> read_table(std::string_view text, std::string_view source) {
  std::vector<Row> rows;
  Group group = Group::math;
  for (int line_number = 1; const std::string& raw : split(text, "\n")) {
    const std::string_view line = trim(raw);
    naming_errors(fmt::format("{}:{}", source, line_number++), [&] {
      if (line.starts_with('[')) {
        group = parse_heading(line);
      } else if (!line.empty() && !line.starts_with('#')) {
        rows.push_back(parse_row(line, group));
        if (group == Group::adapter) {
          inherit_bounds(rows.back(), std::span(rows).first(rows.size() - 1));
        }
      }
    });
  }
  return rows;
}

} // namespace bif::codegen
