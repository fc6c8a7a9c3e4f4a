// The names of scenarios, and the tables of timings.
#include "tools/core/support/error.h"
#include "tools/verify/measure/bench.h"
#include "tools/verify/measure/selection.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace bif::measure {
namespace {

using Names = std::array<std::string_view, 2>;

constexpr Names shape_names = {"streaming", "compute"};
constexpr Names size_names = {"small", "large"};

template <class Enum>
std::vector<Enum> parse(std::span<const std::string> lists, const Names& names) {
  std::vector<Enum> values;
  for (const std::string& word : split_lists(lists)) {
    const auto* found = std::ranges::find(names, word);
    if (found == names.end()) {
      throw Error("'{}' is neither {} nor {}", word, names[0], names[1]);
    }
    values.push_back(static_cast<Enum>(found - names.begin()));
  }
  return values.empty() ? std::vector{Enum{0}, Enum{1}} : values;
}

/// The cells that the comparisons under one mean share.
std::vector<Cell> setting(const Comparison& comparison) {
  const catalogue::Type subject = subject_of(*comparison.overload);
  const Scenario& scenario = comparison.scenario;
  return {text(name(subject.scalar)),
          subject.width,
          text(name_of(comparison.overload->accuracy)),
          text(shape_names.at(static_cast<std::size_t>(scenario.shape))),
          text(size_names.at(static_cast<std::size_t>(scenario.size))),
          text(name_of(scenario.inputs))};
}

Table timing_table(std::span<const Comparison> comparisons) {
  Table table = {"timings",
                 {"function", "type", "width", "tier", "kernel", "size", "inputs", "ours",
                  "spread %", "driver", "driver spread %", "driver/ours"}};
  const auto percent = [](const Timing& timing) { return std::lround(100 * timing.spread); };
  for (const Comparison& comparison : comparisons) {
    const auto& [overload, scenario, ours, driver] = comparison;
    std::vector<Cell>& row = table.rows.emplace_back(setting(comparison));
    row.insert(row.begin(), text(overload->function->name));
    row.insert(row.end(), {ours.median, percent(ours)});
    if (driver) {
      row.insert(row.end(), {driver->median, percent(*driver), driver->median / ours.median});
    }
    row.resize(table.columns.size());
  }
  return table;
}

Table mean_table(std::span<const Comparison> comparisons) {
  std::map<std::vector<Cell>, std::vector<double>> ratios;
  for (const Comparison& comparison : comparisons) {
    if (comparison.driver) {
      ratios[setting(comparison)].push_back(comparison.driver->median / comparison.ours.median);
    }
  }
  Table table = {"means",
                 {"type", "width", "tier", "kernel", "size", "inputs", "functions",
                  "mean driver/ours", "least", "most"}};
  for (const auto& [cells, group] : ratios) {
    std::vector<Cell>& row = table.rows.emplace_back(cells);
    row.insert(row.end(), {std::ssize(group), geometric_mean(group), std::ranges::min(group),
                           std::ranges::max(group)});
  }
  return table;
}

} // namespace

std::vector<Scenario> scenarios(std::span<const std::string> shapes,
                                std::span<const std::string> sizes,
                                std::span<const std::string> inputs) {
  std::vector<Scenario> all;
  for (const Shape shape : parse<Shape>(shapes, shape_names)) {
    for (const Size size : parse<Size>(sizes, size_names)) {
      for (const Inputs kind : parse<Inputs>(inputs, input_names)) {
        all.push_back({shape, size, kind});
      }
    }
  }
  return all;
}

Report bench_report(std::span<const Comparison> comparisons, const device::DeviceInfo& device,
                    const Options& options) {
  return {{{"device", describe(device)},
           {"unit", "median nanoseconds a value, on the whole device; means are geometric"},
           {"variant", describe(options)}},
          {timing_table(comparisons), mean_table(comparisons)},
          bench_format};
}

} // namespace bif::measure
