#include "tools/verify/measure/programs_report.h"

#include "tools/verify/measure/selection.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace bif::measure {
namespace {

using Results = std::span<const TimedProgram>;

constexpr double milliseconds = 1000;

Table run_table(Results results) {
  Table table = {"runs",
                 {"program", "work-items", "run ms", "spread %", "driver run ms", "driver spread %",
                  "driver/ours", "note"}};
  for (const TimedProgram& result : results) {
    const Timing& ours = result.ours.run;
    const Timing& driver = result.driver.run;
    table.rows.push_back(
        {result.name, static_cast<std::int64_t>(result.items), milliseconds * ours.median,
         std::lround(100 * ours.spread), milliseconds * driver.median,
         std::lround(100 * driver.spread), driver.median / ours.median,
         text(result.driver_refused_relaxed ? "the driver builds its side only precise" : "")});
  }
  return table;
}

Cell format_name(const Side& side) {
  constexpr std::array<std::string_view, 3> names = {"SPIR-V", "source", "PTX"};
  return text(names.at(static_cast<std::size_t>(side.format)));
}

Table build_table(Results results) {
  Table table = {"builds",
                 {"program", "link ms", "compile ms", "from", "driver compile ms", "driver from",
                  "driver/ours"}};
  for (const TimedProgram& result : results) {
    table.rows.push_back({result.name, result.link ? Cell(milliseconds * *result.link) : Cell(),
                          milliseconds * result.ours.compile, format_name(result.ours),
                          milliseconds * result.driver.compile, format_name(result.driver),
                          result.driver.compile / result.ours.compile});
  }
  return table;
}

Table executed_table(std::span<const CountedProgram> results) {
  Table table = {"executed",
                 {"program", "executed", "driver executed", "driver/ours", "weighted",
                  "driver weighted", "weighted driver/ours"}};
  for (const CountedProgram& result : results) {
    if (result.ours.executed) {
      std::vector<Cell>& row = table.rows.emplace_back(1, result.name);
      for (const auto figure : {&Executed::total, &Executed::weighted}) {
        const double ours = std::invoke(figure, *result.ours.executed);
        const double driver = std::invoke(figure, *result.driver.executed);
        row.insert(row.end(), {in_hundredths(ours), in_hundredths(driver), driver / ours});
      }
    }
  }
  return table;
}

Table size_table(std::span<const CountedProgram> results) {
  Table table = {"code size",
                 {"program", "code size", "driver code size", "driver/ours", "ocloc ms",
                  "driver ocloc ms", "scratch bytes", "driver scratch bytes"}};
  const auto scratch = [](const CodeSize& size) { return size.spilled_bytes + size.private_bytes; };
  for (const auto& [name, ours, driver, check] : results) {
    table.rows.push_back({name, ours.size.instructions, driver.size.instructions,
                          static_cast<double>(driver.size.instructions) / ours.size.instructions,
                          milliseconds * ours.compile, milliseconds * driver.compile,
                          scratch(ours.size), scratch(driver.size)});
  }
  return table;
}

Table check_table(const ProgramResults& results) {
  Table table = {"checks",
                 {"program", "on", "largest difference", "mean difference", "outputs",
                  "left to the driver", "note"}};
  const auto add = [&](const std::string& name, const std::string& device, const Check& check) {
    table.rows.push_back(
        {name, device, check.difference.largest, check.difference.mean,
         text(check.agrees ? "agree" : "DIFFER"),
         check.primitives.empty() ? "nothing" : fmt::to_string(fmt::join(check.primitives, " ")),
         text(check.is_against_precise
                  ? "against the driver's precise side, since its relaxed one differs"
                  : "")});
  };
  for (const TimedProgram& result : results.timed) {
    add(result.name, results.device.id, result.check);
  }
  for (const CountedProgram& result : results.counted) {
    if (result.check) {
      add(result.name, "xe", *result.check);
    }
  }
  return table;
}

void add_compiler(Report& report, const xe::Compiler& compiler, Target target) {
  report.facts.insert(report.facts.end(), {{"gpu", compiler.gpu()},
                                           {"gpu target", std::string(name_of(target))},
                                           {"compiler", compiler.version()}});
  if (compiler.is_interpreted()) {
    report.facts.emplace_back(
        "method",
        fmt::format("instructions are those that a thread of 16 work-items executes in the small "
                    "job; {}",
                    weighting));
  } else {
    report.facts.emplace_back("note", size_only_note(compiler.gpu()));
  }
}

} // namespace

bool ProgramResults::agree() const {
  return std::ranges::all_of(timed, [](const TimedProgram& each) { return each.check.agrees; }) &&
         std::ranges::all_of(
             counted, [](const CountedProgram& each) { return !each.check || each.check->agrees; });
}

Report programs_report(const ProgramResults& results) {
  Report report = {{{"device", describe(results.device)},
                    {"unit", "times are medians; differences are shares of the largest output"},
                    {"variant", describe(results.options)},
                    {"tier", std::string(name_of(results.options.accuracy))}},
                   {run_table(results.timed), build_table(results.timed),
                    executed_table(results.counted), size_table(results.counted),
                    check_table(results)},
                   programs_format};
  if (results.compiler) {
    add_compiler(report, *results.compiler, results.gpu_target);
  }
  return report;
}

} // namespace bif::measure
