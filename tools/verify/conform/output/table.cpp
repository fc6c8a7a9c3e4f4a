#include "tools/verify/report/table.h"
#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/output/wording.h"

#include <fmt/ranges.h>

namespace bif::conform {
namespace {

std::string result_rows(const Report& report) {
  using report::Figure;
  report::Table table = {
      "results",
      {"function", "type", "builtins", "variant", "widths", "inputs", "bound", "worst", "", "at"}};
  for (const Result& result : report.results) {
    if (has_run(result)) {
      const bool all = result.exhaustive && report.is_whole();
      table.rows.push_back({result.function, std::string(catalogue::name(result.type)),
                            std::string(builtins_text(result)), variant_text(result),
                            result.widths.size() == catalogue::all_widths.size()
                                ? "all"
                                : fmt::to_string(fmt::join(result.widths, ",")),
                            Figure{all ? "all" : fmt::to_string(result.inputs)},
                            Figure{bound_text(result) + (result.contract.empty() ? "" : "*")},
                            Figure{error_text(result)}, std::string(status_text(result)),
                            input_text(result)});
    }
  }
  return to_text(table);
}

/// One line for each distinct note, with the functions that it is about.
std::string notes(const Report& report, std::string_view prefix, auto note_of) {
  std::map<std::string, std::vector<std::string>> functions;
  for (const Result& result : report.results) {
    if (const std::string note = note_of(result); !note.empty()) {
      std::vector<std::string>& names = functions[note];
      if (names.empty() || names.back() != result.function) {
        names.push_back(result.function);
      }
    }
  }
  std::string text;
  for (const auto& [note, names] : functions) {
    text += fmt::format("{}{}: {}\n", prefix, note, fmt::join(names, " "));
  }
  return text.empty() ? text : '\n' + text;
}

std::string omissions(const Report& report) {
  std::size_t count = 0;
  for (const Result& result : report.results) {
    count += has_run(result) ? result.omitted : 0;
  }
  return count == 0
             ? ""
             : fmt::format("\nSkipped {} overloads whose width or address space the device lacks\n",
                           count);
}

} // namespace

std::string to_table(const Report& report) {
  std::string text = fmt::format("device: {}\nrun: {}\n\n{}", device_text(report.device),
                                 report.request, result_rows(report));
  text += notes(report, "* ", [](const Result& result) {
    return result.contract.empty() ? "" : contract_text(result);
  });
  text += notes(report, "Skipped because ", [](const Result& result) { return result.skipped; });
  text += omissions(report);
  for (const Result& result : report.results) {
    if (result.failures > 0) {
      text += fmt::format("\nFAIL {}: {}\n", title(result), failure_text(result, report));
    }
  }
  return fmt::format("{}\n{}\n", text, tally_text(report));
}

} // namespace bif::conform
