#include "tools/verify/measure/selection.h"

#include "tools/core/build_options.h"
#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/error.h"
#include "tools/core/support/text.h"

#include <algorithm>

namespace bif::measure {
namespace {

using namespace catalogue;
using Strings = std::vector<std::string>;

constexpr std::string_view headline[] = {
    "acos",  "acosh", "asin",   "asinh", "atan", "atanh", "cbrt",     "cos",    "cosh",
    "cospi", "erf",   "erfc",   "exp",   "exp2", "exp10", "expm1",    "lgamma", "log",
    "log2",  "log10", "log1p",  "sin",   "sinh", "sinpi", "tan",      "tanh",   "tanpi",
    "atan2", "fmod",  "tgamma", "hypot", "pow",  "powr",  "remainder"};

constexpr std::string_view broken_when_relaxed[] = {"erf", "erfc", "fmod", "tgamma"};

std::uint8_t width_named(const std::string& text) {
  const auto width = parse_number<std::uint8_t>(text);
  if (!width || !selects(all_widths, *width)) {
    throw Error("unknown width '{}'; the widths are 1, 2, 3, 4, 8 and 16", text);
  }
  return *width;
}

bool is_measurable(const Overload& overload) {
  return overload.function->group != Group::memory && overload.function->group != Group::adapter &&
         std::ranges::all_of(overload.parameters, [](Type type) {
           return type.pointer.value_or(Space::private_) == Space::private_;
         });
}

} // namespace

std::vector<const Overload*> select(const Selection& selection) {
  const std::vector<const Function*> functions = select_functions(selection.functions);
  std::vector<Scalar> types;
  std::ranges::transform(split_lists(selection.types), std::back_inserter(types), type_named);
  std::vector<std::uint8_t> widths;
  std::ranges::transform(selection.widths.empty() ? Strings{"1"} : split_lists(selection.widths),
                         std::back_inserter(widths), width_named);

  const auto fits = [&](const Overload& overload) {
    const Type subject = subject_of(overload);
    return selects(functions, overload.function) && selects(types, subject.scalar) &&
           selects(widths, subject.width) &&
           overload.accuracy == selection.tier.value_or(overload.accuracy);
  };
  std::vector<const Overload*> chosen;
  for (const Overload& overload : overloads()) {
    if (is_measurable(overload) && fits(overload)) {
      chosen.push_back(&overload);
    }
  }
  if (chosen.empty()) {
    throw Error("no builtin that can be measured has that function, type, width and tier");
  }
  return chosen;
}

std::vector<const Function*> select_functions(std::span<const std::string> lists) {
  const Strings names = split_lists(lists);
  std::set<const Function*> named;
  for (const std::string& name : names) {
    named.insert(name == "all" ? nullptr : &function_named(name));
  }
  std::vector<const Function*> chosen;
  for (const Function& function : functions()) {
    if (names.empty() ? is_headline(function, false)
                      : named.contains(nullptr) || named.contains(&function)) {
      chosen.push_back(&function);
    }
  }
  return chosen;
}

bool is_headline(const Function& function, bool relaxed) {
  return std::ranges::count(headline, function.name) != 0 &&
         (!relaxed || std::ranges::count(broken_when_relaxed, function.name) == 0);
}

Type subject_of(const Overload& overload) {
  std::vector<Type> types(overload.parameters.begin(), overload.parameters.end());
  types.push_back(overload.result);
  const auto floating = std::ranges::find_if(types, is_floating, &Type::scalar);
  return {(floating != types.end() ? *floating : types.front()).scalar,
          std::ranges::max(types, {}, &Type::width).width};
}

std::string describe(const Options& options) {
  std::string text(name_of(options.target));
  for (const std::string& option : build_options(options)) {
    text += " " + option;
  }
  return text;
}

std::string describe(const device::DeviceInfo& device) {
  return device.id + ", " + device.name + " (" + device.driver + ")";
}

} // namespace bif::measure
