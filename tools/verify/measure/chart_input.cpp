#include "tools/core/options.h"
#include "tools/core/support/error.h"
#include "tools/verify/measure/chart.h"
#include "tools/verify/measure/examples.h"
#include "tools/verify/measure/table.h"
#include "tools/verify/report/json.h"

#include <algorithm>
#include <set>

namespace bif::measure {
namespace {

using report::Json;
using Panels = std::vector<Panel>;

void add_ratio(Panel& panel, const std::string& name, const std::string& type, const Json& cell) {
  const auto* charted = std::ranges::find(charted_types, catalogue::parse_scalar(type));
  if (charted == charted_types.end() || cell.is_null()) {
    return;
  }
  const double ratio = cell;
  if (ratio < 1e-6 || ratio > 1e6) {
    throw Error("the ratio of {} is {}", name, ratio);
  }
  panel.ratios.at(charted - charted_types.begin()).emplace(name, ratio);
}

/// Takes the rows that have the cells of `wanted`, and a figure of the driver's.
Panel with_builtins(Panel panel, const Json& rows, Json wanted) {
  wanted.update({{"width", 1}, {"tier", "la"}});
  for (const Json& row : rows) {
    const auto holds = [&row](const auto& cell) { return row.at(cell.key()) == cell.value(); };
    const auto cells = wanted.items();
    if (std::all_of(cells.begin(), cells.end(), holds)) {
      add_ratio(panel, row.at("function"), row.at("type"), row.at("driver/ours"));
    }
  }
  if (std::ranges::all_of(panel.ratios, [](const auto& ratios) { return ratios.empty(); })) {
    throw Error("it has no floating-point row with a figure of the driver's and {}", wanted.dump());
  }
  return panel;
}

Panel count_heading(const Json& report, const std::string& gpu, bool is_executed) {
  const std::string variant = report.at("variant");
  return {(is_executed ? "Instructions run on " : "Static counts on ") + gpu,
          report.value("compiler", "Compiler not recorded"),
          report.contains("driver options")
              ? variant + ", " + report.at("driver options").get<std::string>()
              : variant};
}

Panel time_heading(const Json& report) {
  // The device is described as `id, name (driver)`.
  const std::string device = report.at("device");
  const std::string id = device.substr(0, device.find(", "));
  const std::string name = device.substr(std::min(id.size() + 2, device.size()));
  return {"Time on " + id, name.substr(0, name.find(" (")), report.at("variant")};
}

Panels cost_panels(const Json& report) {
  const bool is_version_1 = report.at("version") == 1;
  const Json& sizes = report.at(is_version_1 ? "costs" : "code size");
  const Json executed = is_version_1 ? Json::array() : report.at("executed");
  std::set<std::string> seen;
  Panels panels;
  for (const Json& row : sizes) {
    const std::string gpu = row.at("gpu");
    if (!seen.insert(gpu).second) {
      continue;
    }
    const auto is_on_gpu = [&](const Json& each) { return each.at("gpu") == gpu; };
    panels.push_back(std::any_of(executed.begin(), executed.end(), is_on_gpu)
                         ? with_builtins(count_heading(report, gpu, true), executed,
                                         {{"gpu", gpu}, {"inputs", "ordinary"}})
                         : with_builtins(count_heading(report, gpu, false), sizes, {{"gpu", gpu}}));
  }
  return panels;
}

Panels bench_panels(const Json& report) {
  return {with_builtins(time_heading(report), report.at("timings"),
                        {{"kernel", "compute"}, {"size", "large"}, {"inputs", "ordinary"}})};
}

Panel with_programs(Panel panel, const Json& rows) {
  for (const Json& row : rows) {
    const std::string name = row.at("program");
    const bool uses_double = select_examples(std::array{name}).at(0).uses_double;
    add_ratio(panel, name, uses_double ? "f64" : "f32", row.at("driver/ours"));
  }
  return panel;
}

Panels programs_panels(const Json& report) {
  const bool is_version_1 = report.at("version") == 1;
  const bool is_executed = !is_version_1 && !report.at("executed").empty();
  const Json& sizes = report.at(is_version_1 ? "intel gpu" : "code size");
  Panels panels;
  if (!sizes.empty()) {
    const std::string gpu = is_version_1 ? Json("pvc") : report.at("gpu");
    Panel heading = count_heading(report, gpu, is_executed);
    // The variant starts with the target of the device that was timed.
    heading.variant.replace(0, heading.variant.find(' '),
                            report.value("gpu target", std::string(name_of(Target::intel_gpu))));
    panels.push_back(with_programs(heading, is_executed ? report.at("executed") : sizes));
  }
  if (!report.at("runs").empty()) {
    panels.push_back(with_programs(time_heading(report), report.at("runs")));
  }
  return panels;
}

Panels panels_of(const Json& report) {
  const std::string format = report.at("format");
  Panels panels = format == cost_format.format    ? cost_panels(report)
                  : format == bench_format.format ? bench_panels(report)
                                                  : programs_panels(report);
  if (panels.empty()) {
    throw Error("it has no rows");
  }
  return panels;
}

} // namespace

std::vector<Panel> read_panels(std::string_view json, std::string_view source) {
  try {
    return panels_of(
        report::read_json(json, std::array{cost_format, bench_format, programs_format}));
  } catch (const std::exception& error) {
    throw Error("{} cannot be charted: {}", source, error.what());
  }
}

} // namespace bif::measure
