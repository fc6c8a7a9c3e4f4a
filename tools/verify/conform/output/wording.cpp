#include "tools/verify/conform/output/wording.h"

#include "tools/core/support/text.h"
#include "tools/verify/conform/figure.h"
#include "tools/verify/conform/plan.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bif::conform {
namespace {

bool is_wholly_absolute(const Result& result) {
  const bool has_no_ulps = result.bound == 0 || !result.worst || result.worst->error == 0;
  return result.absolute_error && has_no_ulps && result.failures == 0;
}

} // namespace

std::string variant_text(const Result& result) {
  const device::Variant& variant = result.variant;
  return fmt::format("{} {}{}", name_of(variant.options.accuracy), name(mode_of(variant)),
                     result.is_imitated ? " fast-math" : "");
}

std::string driver_text(const Result& result) {
  const std::optional<std::string>& options = result.variant.driver_options;
  if (!options) {
    return "";
  }
  return fmt::format(", {} options {}", result.is_imitated ? "imitated" : "driver",
                     shell_word(*options));
}

std::string_view builtins_text(const Result& result) {
  return result.variant.driver_builtins ? "driver" : name_of(result.variant.options.target);
}

std::string title(const Result& result) {
  return fmt::format("{} {} {} {}{}", result.function, catalogue::name(result.type),
                     builtins_text(result), variant_text(result), driver_text(result));
}

std::string_view status_text(const Result& result) {
  if (!result.skipped.empty()) {
    return "skipped";
  }
  if (!has_run(result)) {
    return "not run";
  }
  return result.failures > 0 ? "FAIL" : "ok";
}

std::string ulp_text(double ulps) {
  if (ulps < 100) {
    return fmt::format("{:.3f}", ulps);
  }
  return ulps < 1e5 ? fmt::format("{:.0f}", ulps) : fmt::format("{:.2e}", ulps);
}

std::string bound_text(const Result& result) {
  if (result.bound == 0) {
    return result.contract.empty() ? "exact" : "-";
  }
  return std::isinf(result.bound) ? "-" : figure_text(result.bound);
}

std::string contract_text(const Result& result) {
  const std::string bound = bound_text(result);
  if (result.contract.empty()) {
    return bound == "-" ? "measured" : bound;
  }
  return bound == "-" ? result.contract : bound + ", " + result.contract;
}

std::string error_text(const Result& result) {
  std::string ulps = result.worst ? ulp_text(result.worst->error) : "-";
  if (!result.absolute_error) {
    return ulps;
  }
  const std::string absolute = fmt::format("abs {:.2e}", *result.absolute_error);
  return is_wholly_absolute(result) ? absolute : ulps + ", " + absolute;
}

std::string input_text(const Result& result) {
  if (is_wholly_absolute(result)) {
    return result.absolute_input;
  }
  if (!result.worst || (result.worst->error == 0 && result.failures == 0)) {
    return "";
  }
  std::vector<std::string> arguments = result.worst->arguments;
  const catalogue::Function* function = catalogue::find_function(result.function);
  if (function != nullptr && is_lane_wise(*function)) {
    for (std::string& argument : arguments) {
      const std::vector<std::string> lanes = split(argument, ",");
      argument = lanes[std::min(result.worst->lane, lanes.size() - 1)];
    }
  }
  return fmt::to_string(fmt::join(arguments, " "));
}

std::string coverage_text(const Result& result, const Report& report) {
  return fmt::format("{}{}", result.exhaustive && report.is_whole() ? "exhaustive" : "sampled",
                     report.device.is_modelled() ? ", modelled" : "");
}

std::string eval_command(const Result& result, const Report& report) {
  const Call& call = *result.worst;
  const device::Variant& variant = result.variant;
  std::vector<std::string> words = {"bif", "eval", result.function,
                                    std::string(catalogue::name(result.type))};
  words.insert(words.end(), call.arguments.begin(), call.arguments.end());
  const auto add = [&](bool needed, const char* option, std::string_view value) {
    if (needed) {
      words.insert(words.end(), {option, std::string(value)});
    }
  };
  const catalogue::Function* function = catalogue::find_function(result.function);
  const catalogue::Overload* usual =
      function == nullptr
          ? nullptr
          : usual_overload(*function, result.type, variant.options.accuracy, call.arguments);
  // No device imitates IGC, but xe runs the code that IGC really makes.
  add(true, "--device", result.is_imitated ? "xe" : report.device.id);
  add(variant.options.target != report.device.target || result.is_imitated, "--target",
      name_of(variant.options.target));
  add(variant.options.accuracy != Accuracy::la, "--accuracy", name_of(variant.options.accuracy));
  add(mode_of(variant) != Mode::precise, "--variant", name(mode_of(variant)));
  add(variant.driver_builtins, "--builtins", "driver");
  add(!call.model.empty(), "--model", call.model);
  add(report.max_ulp.has_value(), "--max-ulp", fmt::to_string(report.max_ulp.value_or(0)));
  add(usual == nullptr || usual->symbol != call.symbol, "--overload", call.symbol);
  add(variant.driver_options.has_value(), "--driver-options", variant.driver_options.value_or(""));
  std::ranges::transform(words, words.begin(), shell_word);
  return fmt::to_string(fmt::join(words, " "));
}

std::string failure_text(const Result& result, const Report& report) {
  const Call& call = *result.worst;
  if (call.symbol.empty()) {
    return call.reason;
  }
  const bool is_vector = call.got.find(',') != std::string::npos;
  return fmt::format("{}{} wrong result(s); the worst{} is {} ULP off: {}\n"
                     "  got       {}\n  expected  {}\n  {}",
                     result.has_uncounted_failures ? "at least " : "", result.failures,
                     is_vector ? fmt::format(", in lane {},", call.lane) : "", ulp_text(call.error),
                     call.reason, call.got, call.expected, eval_command(result, report));
}

std::string device_text(const device::DeviceInfo& device) {
  return device.api == "host" ? fmt::format("{} ({})", device.id, device.name)
                              : fmt::format("{} ({}; {})", device.id, device.name, device.driver);
}

std::string tally_text(const Report& report) {
  const auto count = [&](std::string_view status) {
    return std::ranges::count(report.results, status, status_text);
  };
  std::string text = fmt::format("{} rows passed, {} failed, {} skipped, in {:.1f} s", count("ok"),
                                 count("FAIL"), count("skipped"), report.seconds);
  if (!report.is_whole()) {
    text += fmt::format(". This is shard {}/{}: {} of the run's {} units", report.shard.index,
                        report.shard.count, report.done.size(), report.units);
  }
  return text;
}

} // namespace bif::conform
