#include "tools/cli/judging.h"
#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"
#include "tools/verify/conform/output/wording.h"
#include "tools/verify/conform/run.h"
#include "tools/verify/conform/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// The shortest decimal number that reads back as the same value of the type.
std::string shortest_decimal(catalogue::Scalar type, conform::Bits bits) {
  const double value = conform::format_of(type).decode(bits);
  for (int digits = 1; type != catalogue::Scalar::f64; ++digits) {
    const std::string text = fmt::format("{:.{}g}", value, digits);
    if (conform::parse_lane(type, text) == bits) {
      return fmt::to_string(*parse_number<double>(text));
    }
  }
  return fmt::to_string(value);
}

/// A call's results, with each hexadecimal number in decimal. It is empty if there is none.
std::string in_decimal(const std::string& results, const catalogue::Overload& called) {
  // A store has no result, and gives what its pointer points at.
  const auto pointer =
      std::ranges::find_if(called.parameters, [](auto type) { return type.pointer.has_value(); });
  const catalogue::Scalar type =
      called.result.scalar == catalogue::Scalar::none && pointer != called.parameters.end()
          ? pointer->scalar
          : called.result.scalar;
  std::vector<std::string> vectors = split(results, " ");
  for (std::string& vector : vectors) {
    std::vector<std::string> lanes = split(vector, ",");
    for (std::string& lane : lanes) {
      if (lane.starts_with("0x") || lane.starts_with("-0x")) {
        lane = shortest_decimal(type, conform::parse_lane(type, lane));
      }
    }
    vector = fmt::to_string(fmt::join(lanes, ","));
  }
  const std::string text = fmt::to_string(fmt::join(vectors, " "));
  return text == results ? "" : text;
}

std::string describe(const conform::Result& result, const catalogue::Overload& called,
                     const device::DeviceInfo& device) {
  const conform::Call& call = *result.worst;
  std::vector<std::vector<std::string>> lines = {{"device", conform::device_text(device)},
                                                 {"builtin", conform::title(result)},
                                                 {"model", call.model},
                                                 {"got", call.got},
                                                 {"decimal", in_decimal(call.got, called)},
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
    arguments.footer("A vector is its lanes with commas, and so is the array of a load or a store. "
                     "--target, --accuracy and --variant take one "
                     "value each. Examples:\n"
                     "bif eval exp f32 1.0f\n"
                     "bif eval pow double 2 -0x1.8p3\n"
                     "bif eval clamp i32 -5,9 0,0 7,7");
  }

  /// Of the functions that the name stands for, the one that works on the type.
  [[nodiscard]] catalogue::Meaning meaning() const {
    const catalogue::Scalar type = catalogue::type_named(words_[1]);
    std::vector<std::string_view> others;
    for (const catalogue::Meaning& each : catalogue::meanings_of(words_[0])) {
      for (const catalogue::Scalar taken : data_types(*each.function)) {
        if (taken == type) {
          return each;
        }
        others.push_back(name(taken));
      }
    }
    throw Error("{} takes no {}; it takes {}", words_[0], words_[1], fmt::join(others, ", "));
  }

  [[nodiscard]] const catalogue::Overload& overload(const catalogue::Meaning& meaning,
                                                    const conform::Request& request) const {
    const catalogue::Function& function = *meaning.function;
    const catalogue::Scalar type = catalogue::type_named(words_[1]);
    if (!symbol_.empty()) {
      const catalogue::Overload* named = catalogue::find_overload(symbol_);
      if (named == nullptr || !meaning.covers(*named) || data_type(*named) != type) {
        throw Error("{} is not an overload of {} in {}", symbol_, words_[0], words_[1]);
      }
      return *named;
    }
    const Accuracy tier =
        only(request.accuracies, catalogue::overloads(function).front().accuracy, "--accuracy");
    const auto is_spelt = [&](const catalogue::Overload& each) {
      return meaning.covers(each) && data_type(each) == type && each.accuracy == tier;
    };
    // A pointer's argument has more lanes than the overload, so a load or a store goes by its name.
    const auto all = catalogue::overloads(function);
    if (meaning.width || conform::width_of(std::ranges::max(all, {}, conform::width_of)) == 1) {
      if (const auto spelt = std::ranges::find_if(all, is_spelt); spelt != all.end()) {
        return *spelt;
      }
    }
    const catalogue::Overload* usual =
        conform::usual_overload(function, type, tier, request.effort.arguments);
    if (usual == nullptr) {
      throw Error("{} has no {} overload in {} with that many lanes; see `bif list --symbols {}`",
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
    const catalogue::Meaning named = meaning();
    const catalogue::Overload& called = overload(named, request);
    // A load's width and a store's rounding are the last operand, unless the name spells them.
    if (named.rounding) {
      request.effort.arguments.push_back(std::to_string(*named.rounding));
    } else if (named.width && called.result.width > 1) {
      request.effort.arguments.push_back(std::to_string(*named.width));
    }

    const auto executor = code_.open_device();
    device::Variant variant =
        conform::variant_of(only(request.targets, executor->info().target, "--target"),
                            only(request.modes, conform::Mode::precise, "--variant"));
    variant.driver_builtins = request.driver_builtins;
    variant.driver_options = request.driver_options;
    const conform::Result result = conform::evaluate(called, variant, *executor, request.effort);
    write_file("-", describe(result, called, executor->info()));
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
