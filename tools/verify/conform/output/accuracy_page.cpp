#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/output/wording.h"
#include "tools/verify/conform/plan.h"
#include "tools/verify/report/markup.h"
#include "tools/verify/report/table.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bif::conform {
namespace {

constexpr std::string_view introduction = R"(# Accuracy

`bif report --accuracy-table` writes this page from the reports of `bif conform`; see
[conformance.md](conformance.md). Figures are the worst error found, in ULP from the exact value,
unless marked `abs`.

- **exhaustive**: every input of the type was tried.
- **sampled**: that many inputs were tried, so a larger error may exist.
- **modelled**: the code ran on the host, with each approximate instruction pushed to the ends of its
  documented error. No such hardware ran it.

Flushing variants, and relaxed variants that keep their precise bound, are listed only if they fail.
)";

struct Cell {
  Result result;
  const Report* report;
};

using Line = std::pair<std::string, catalogue::Scalar>;

struct Section {
  std::vector<std::string> columns;
  std::map<Line, std::map<std::string, Cell>> lines;
};

bool is_listed(const Result& result) {
  const catalogue::Function* function = catalogue::find_function(result.function);
  if (result.failures > 0 || function == nullptr) {
    return true;
  }
  const bool has_own_bound = function->has_relaxed && result.type == catalogue::Scalar::f32 &&
                             result.variant.options.accuracy == Accuracy::la;
  const Mode mode = mode_of(result.variant);
  using enum catalogue::Group;
  return function->group != relational && function->group != memory && function->group != adapter &&
         catalogue::is_floating(result.type) &&
         (mode == Mode::precise || (mode == Mode::relaxed && has_own_bound));
}

/// Runs of one row may overlap, so the count of inputs is that of the largest.
void add(Section& section, const Result& result, const Report& report) {
  const std::string column =
      fmt::format("{} on {}{}", builtins_text(result), report.device.id, driver_text(result));
  if (std::ranges::find(section.columns, column) == section.columns.end()) {
    section.columns.push_back(column);
  }
  auto& cells = section.lines[{result.function, result.type}];
  const auto [cell, is_new] = cells.try_emplace(column, result, &report);
  if (!is_new) {
    Result& total = cell->second.result;
    const std::uint64_t inputs = std::max(total.inputs, result.inputs);
    total.absorb(result);
    total.inputs = inputs;
    total.exhaustive = total.exhaustive || result.exhaustive;
  }
}

std::string finding(const Cell& cell) {
  const Result& result = cell.result;
  return fmt::format("{}{} ({}{})", result.failures > 0 ? "**fails:** " : "", error_text(result),
                     result.exhaustive ? ""
                                       : fmt::format("{:.1e} ", static_cast<double>(result.inputs)),
                     coverage_text(result, *cell.report));
}

std::string table(const Section& section) {
  report::Table table = {"errors", {"Function", "Type", "Bound"}};
  table.columns.insert(table.columns.end(), section.columns.begin(), section.columns.end());
  for (const auto& [line, cells] : section.lines) {
    std::set<std::string> bounds;
    for (const auto& [column, cell] : cells) {
      bounds.insert(contract_text(cell.result));
    }
    std::vector<report::Cell> row = {line.first, report::text(catalogue::name(line.second)),
                                     fmt::to_string(fmt::join(bounds, " / "))};
    for (const std::string& column : section.columns) {
      const auto cell = cells.find(column);
      row.emplace_back(cell != cells.end() ? finding(cell->second) : "");
    }
    table.rows.push_back(row);
  }
  return to_markdown(table);
}

} // namespace

std::string to_accuracy_page(std::span<const Report> reports) {
  std::map<std::pair<Mode, int>, Section> sections;
  std::set<std::string> devices;
  const auto& tiers = catalogue::listed_tiers;
  for (const Report& report : reports) {
    devices.insert(report::escape_markdown(device_text(report.device)));
    for (const Result& result : report.results) {
      if (has_run(result) && is_listed(result)) {
        const auto tier = std::ranges::find(tiers, result.variant.options.accuracy) - tiers.begin();
        add(sections[{mode_of(result.variant), tier}], result, report);
      }
    }
  }
  std::string page =
      fmt::format("{}\nDevices:\n\n- {}\n", introduction, fmt::join(devices, "\n- "));
  for (const auto& [key, section] : sections) {
    page += fmt::format("\n## Tier `{}`, {}\n\n{}", name_of(tiers[key.second]), name(key.first),
                        table(section));
  }
  return page;
}

} // namespace bif::conform
