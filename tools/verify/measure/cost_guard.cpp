#include "tools/verify/measure/cost_guard.h"

#include "tools/core/support/error.h"
#include "tools/verify/measure/selection.h"

#include <fmt/format.h>

#include <algorithm>

namespace bif::measure {
namespace {

using catalogue::Overload;

/// How far another compiler may move a count, by itself.
constexpr int margin_percent = 25;
constexpr int margin_instructions = 4;

bool is_any(const Overload& /*overload*/) {
  return true;
}
bool is_la(const Overload& overload) {
  return overload.accuracy == Accuracy::la;
}
bool is_float_la(const Overload& overload) {
  return is_la(overload) && subject_of(overload).scalar == catalogue::Scalar::f32;
}
bool has_relaxed(const Overload& overload) {
  return is_float_la(overload) && overload.function->has_relaxed;
}

/// Some rows of a table.
struct Part {
  std::string_view gpu;
  bool (*holds)(const Overload&);
  bool relaxed = false;
};

constexpr Part parts[] = {{"bmg", is_any}, {"bmg", has_relaxed, true}, {"pvc", is_la}};
constexpr Part version_1_parts[] = {
    {"pvc", is_any}, {"acm-g10", is_float_la}, {"pvc", has_relaxed, true}};

/// Nothing, if that ocloc is absent or does not know the GPU.
std::optional<xe::Compiler> find_compiler(std::string_view gpu,
                                          const std::filesystem::path& ocloc) {
  try {
    return xe::Compiler(gpu, ocloc);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// A table of version 1 was saved with the ocloc on PATH, and only that compiler can enforce it.
std::filesystem::path choose_ocloc(const GuardOptions& options, bool for_version_1) {
  const auto installed =
      for_version_1 && options.ocloc.empty() ? find_compiler("pvc", "ocloc") : std::nullopt;
  return installed && installed->version() == version_1_compiler ? "ocloc" : options.ocloc;
}

void judge_row(const Cost& cost, const SavedRow& saved, bool same_compiler, Verdict& verdict) {
  const SavedRow row = row_of(cost);
  for (std::size_t i = 0; i < saved_figures.size(); ++i) {
    const std::optional<double>& now = row.figures.at(i);
    const std::optional<double>& before = saved.figures.at(i);
    if (!now || !before || *now <= *before) {
      continue;
    }
    const std::string rise =
        fmt::format("{}: {} {}, up from {}", key_of(cost), *now, saved_figures.at(i), *before);
    if (same_compiler) {
      verdict.failures.push_back(rise);
    } else if (saved.digest.empty()) {
      verdict.remarks.push_back(rise + "; the compiler may have done this");
    } else if (row.digest == saved.digest) {
      verdict.remarks.push_back(rise + "; the SPIR-V is the same, so the compiler did this");
    } else if (*now > *before * (1 + margin_percent / 100.0) + margin_instructions) {
      verdict.failures.push_back(rise + "; that is beyond the margin");
    } else {
      verdict.remarks.push_back(rise + "; that is within the margin");
    }
  }
}

} // namespace

GuardedCosts guarded_costs(const GuardOptions& options, bool for_version_1) {
  std::vector<std::string> types;
  types.reserve(std::size(catalogue::floating_types));
  for (const catalogue::Scalar type : catalogue::floating_types) {
    types.emplace_back(name(type));
  }
  const std::vector<const Overload*> all = select(
      {options.functions.empty() ? std::vector<std::string>{"all"} : options.functions, types});
  const std::filesystem::path ocloc = choose_ocloc(options, for_version_1);
  // Both IGC 1.0 and 2.x know pvc, so this throws only if there is no compiler.
  GuardedCosts measured = {xe::Compiler("pvc", ocloc).version()};
  for (const Part& part : for_version_1 ? version_1_parts : parts) {
    const std::optional<xe::Compiler> compiler = find_compiler(part.gpu, ocloc);
    if (!compiler) {
      if (std::ranges::count(measured.left_out, part.gpu) == 0) {
        measured.left_out.emplace_back(part.gpu);
      }
      continue;
    }
    std::vector<const Overload*> chosen = all;
    std::erase_if(chosen, [&](const Overload* overload) {
      return overload->is_primitive || !part.holds(*overload);
    });
    const CostOptions settings = {{.target = Target::intel_gpu, .relaxed = part.relaxed}, false};
    std::ranges::move(measure_costs(chosen, *compiler, settings),
                      std::back_inserter(measured.costs));
  }
  if (measured.costs.empty()) {
    throw Error("the table holds no primitives, and nothing else was chosen");
  }
  return measured;
}

Verdict judge(const GuardedCosts& measured, const SavedCosts& saved) {
  Verdict verdict;
  const bool same_compiler = measured.compiler == saved.compiler;
  if (saved.is_version_1) {
    verdict.remarks.push_back(fmt::format(
        "The table is of version 1, and holds only the code sizes of IGC 1.0.12504.{}",
        same_compiler ? ""
                      : " No rise can fail with another compiler; --ocloc can name that one."));
  } else if (!same_compiler) {
    verdict.remarks.push_back(fmt::format(
        "The table is of another compiler, {}. So a row fails only if its SPIR-V has changed, and "
        "it has risen beyond a margin of {}% plus {} instructions.",
        saved.compiler, margin_percent, margin_instructions));
  }
  for (const std::string& gpu : measured.left_out) {
    verdict.remarks.push_back(
        fmt::format("This compiler does not know {}, so those rows are not checked.", gpu));
  }
  for (const Cost& cost : measured.costs) {
    if (const auto found = saved.rows.find(key_of(cost)); found != saved.rows.end()) {
      judge_row(cost, found->second, same_compiler, verdict);
    } else {
      verdict.failures.push_back(key_of(cost) + ": not in the table");
    }
  }
  return verdict;
}

} // namespace bif::measure
