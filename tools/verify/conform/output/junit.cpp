#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/output/wording.h"
#include "tools/verify/report/markup.h"

#include <fmt/format.h>

#include <algorithm>

namespace bif::conform {
namespace {

using report::escape_markup;

std::string outcome(const Result& result, const Report& report) {
  if (!has_run(result)) {
    const std::string reason = result.skipped.empty() ? "in another shard" : result.skipped;
    return fmt::format(R"(<skipped message="{}"/>)", escape_markup(reason));
  }
  if (result.failures > 0) {
    return fmt::format(R"(<failure message="{}">{}</failure>)", escape_markup(result.worst->reason),
                       escape_markup(failure_text(result, report)));
  }
  return fmt::format(
      "<system-out>{}</system-out>",
      escape_markup(fmt::format("bound {}; worst {} {}; {} inputs, {}", contract_text(result),
                                error_text(result), input_text(result), result.inputs,
                                coverage_text(result, report))));
}

} // namespace

std::string to_junit(const Report& report) {
  std::string cases;
  for (const Result& result : report.results) {
    cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n",
                         escape_markup(result.function), escape_markup(title(result)),
                         outcome(result, report));
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="bif conform on {}" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                     escape_markup(device_text(report.device)), report.results.size(),
                     report.failed_rows(),
                     std::ssize(report.results) - std::ranges::count_if(report.results, has_run),
                     report.seconds, cases);
}

} // namespace bif::conform
