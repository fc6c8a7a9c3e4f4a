#include "tools/cli/judging.h"
#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"
#include "tools/verify/conform/output/wording.h"
#include "tools/verify/conform/run.h"

#include <fmt/format.h>

namespace bif::cli {
namespace {

template <class T>
T only(const std::vector<T>& values, T otherwise, std::string_view option) {
  if (values.size() > 1) {
    throw Error("eval takes one {}", option);
  }
  return values.empty() ? otherwise : values.front();
}

/// A result that the judge excuses counts as no error in a report. Here its true error shows.
std::string shown_error(const conform::Result& result) {
  const conform::Call& call = *result.worst;
  const bool counts_as_none = call.error == 0 && result.absolute_error.value_or(0) == 0;
  if (!call.reason.empty() || (call.unjudged_lanes == 0 && !counts_as_none)) {
    return conform::error_text(result);
  }
  return call.plain_error ? conform::ulp_text(*call.plain_error) : "-";
}

std::string verdict_text(const conform::Call& call) {
  if (!call.reason.empty()) {
    return "FAIL: " + call.reason;
  }
  if (call.unjudged_lanes == 0) {
    return "ok";
  }
  const bool is_vector = call.got.find(',') != std::string::npos;
  return fmt::format("not judged{}: outside the domain on which this variant has a bound",
                     is_vector ? fmt::format(" in {} lane(s)", call.unjudged_lanes) : "");
}

std::string describe(const conform::Result& result, const device::DeviceInfo& device) {
  const conform::Call& call = *result.worst;
  std::vector<std::vector<std::string>> lines = {{"device", conform::device_text(device)},
                                                 {"builtin", conform::title(result)},
                                                 {"model", call.model},
                                                 {"got", call.got},
                                                 {"expected", call.expected},
                                                 {"exact", call.exact},
                                                 {"error", shown_error(result)},
                                                 {"bound", conform::contract_text(result)},
                                                 {"verdict", verdict_text(call)}};
  std::erase_if(lines, [](const auto& line) { return line.back().empty(); });
  return align_columns(lines);
}

class Eval : public Command {
  void declare(Arguments& arguments) override {
    code_.declare(arguments);
    arguments.option("--overload", symbol_, "The symbol to call, where the lanes leave a choice")
        .placeholder("SYMBOL");
    // Positional arguments could not start with a minus sign.
    arguments.others(words_);
  }

  [[nodiscard]] const catalogue::Overload& overload(const conform::Request& request) const {
    const catalogue::Function& function = catalogue::function_named(words_[0]);
    const catalogue::Scalar type = catalogue::type_named(words_[1]);
    if (!symbol_.empty()) {
      const catalogue::Overload* named = catalogue::find_overload(symbol_);
      if (named == nullptr || named->function != &function || data_type(*named) != type) {
        throw Error("{} is not an overload of {} in {}", symbol_, words_[0], words_[1]);
      }
      return *named;
    }
    const Accuracy tier =
        only(request.accuracies, catalogue::overloads(function).front().accuracy, "--accuracy");
    const catalogue::Overload* usual =
        conform::usual_overload(function, type, tier, request.effort.arguments);
    if (usual == nullptr) {
      throw Error("{} has no {} overload in {} with that many lanes; see `bif list --function {}`",
                  function.name, name_of(tier), words_[1], function.name);
    }
    return *usual;
  }

  Status run() override {
    std::erase(words_, "--");
    for (const std::string& word : words_) {
      if (word.starts_with("--") || word.starts_with("-cl-") || word.starts_with("-ze-")) {
        throw Error("unknown option {}", word);
      }
    }
    if (words_.size() < 3) {
      throw Error("usage: bif eval FUNCTION TYPE ARGUMENT..., as in `bif eval sin f32 0x1p100`");
    }
    conform::Request request = code_.request();
    request.effort.arguments.assign(words_.begin() + 2, words_.end());
    const catalogue::Overload& called = overload(request);

    const auto executor = code_.open_device();
    device::Variant variant =
        conform::variant_of(only(request.targets, executor->info().target, "--target"),
                            only(request.modes, conform::Mode::precise, "--variant"));
    variant.driver_builtins = request.driver_builtins;
    variant.driver_options = request.driver_options;
    const conform::Result result = conform::evaluate(called, variant, *executor, request.effort);
    write_file("-", describe(result, executor->info()));
    return result.failures == 0 ? Status::done : Status::check_failed;
  }

  CodeOptions code_;
  std::string symbol_;
  std::vector<std::string> words_;
};

const Registered<Eval>
    registered("eval", "FUNCTION TYPE ARGUMENT...: one value from a device, beside the exact one");

} // namespace
} // namespace bif::cli
