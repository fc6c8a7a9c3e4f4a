#include "tools/cli/command.h"
#include "tools/cli/functions.h"
#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace bif::cli {
namespace {

using namespace catalogue;
using Rows = std::vector<std::vector<std::string>>;

std::string bound_text(const Function& function, Scalar type) {
  const double bound = bound_for(function.bounds, type);
  const double per_lane = bound_for(function.bounds_per_lane, type);
  if (std::isinf(bound)) {
    return "-";
  }
  return per_lane == 0 ? fmt::to_string(bound) : fmt::format("{}+{}n", bound, per_lane);
}

std::vector<std::string> function_heading() {
  std::vector<std::string> heading = {"function", "group"};
  for (const Scalar type : floating_types) {
    heading.push_back(fmt::format("{} ULP", name(type)));
  }
  heading.insert(heading.end(), {"tiers", "relaxed", "primitive", "types"});
  return heading;
}

std::vector<std::string> function_row(const Function& function) {
  const std::set<Scalar> types = data_types(function);
  std::vector<std::string_view> type_names;
  std::ranges::transform(types, std::back_inserter(type_names),
                         [](Scalar type) { return name(type); });
  std::map<Accuracy, std::string_view> tiers;
  for (const Overload& overload : overloads(function)) {
    tiers.emplace(overload.accuracy, name_of(overload.accuracy));
  }
  std::vector<std::string> row = {std::string(function.name), std::string(name(function.group))};
  for (const Scalar type : floating_types) {
    row.push_back(types.contains(type) ? bound_text(function, type) : "");
  }
  row.insert(row.end(), {fmt::to_string(fmt::join(std::views::values(tiers), " ")),
                         function.has_relaxed ? "yes" : "", function.is_primitive ? "yes" : "",
                         fmt::to_string(fmt::join(type_names, " "))});
  return row;
}

std::vector<std::string> overload_row(const Overload& overload) {
  std::vector<std::string> parameters;
  std::ranges::transform(overload.parameters, std::back_inserter(parameters), opencl_name);
  return {fmt::format("{} {}({})", opencl_name(overload.result), overload.function->name,
                      fmt::join(parameters, ", ")),
          std::string(name_of(overload.accuracy)), std::string(overload.symbol),
          fmt::to_string(fmt::join(overload.aliases, " "))};
}

class List : public Command {
  void declare(Arguments& arguments) override {
    functions_.declare(arguments, "all");
    arguments.option("--group", groups_, "math, special, integer, ...").placeholder("NAMES");
    arguments.flag("--symbols", symbols_, "List each overload, with every name that it has");
  }

  Status run() override {
    const std::vector<std::string> names = functions_.names();
    const std::vector<Meaning> meanings = functions_.meanings();
    const std::vector<std::string> groups = split_lists(groups_);
    std::ranges::for_each(groups, group_named);

    Rows rows =
        symbols_ ? Rows{{"overload", "tier", "symbol", "other names"}} : Rows{function_heading()};
    for (const Function& function : functions()) {
      if (!selects(names, function.name) || !selects(groups, name(function.group))) {
        continue;
      }
      if (symbols_) {
        for (const Overload& overload : overloads(function)) {
          const auto covers = [&](const Meaning& meaning) { return meaning.covers(overload); };
          if (meanings.empty() || std::ranges::any_of(meanings, covers)) {
            rows.push_back(overload_row(overload));
          }
        }
      } else {
        rows.push_back(function_row(function));
      }
    }
    write_file("-", align_columns(rows));
    return Status::done;
  }

  FunctionOptions functions_;
  std::vector<std::string> groups_;
  bool symbols_ = false;
};

const Registered<List> registered("list", "List the builtins, with their bounds and names");

} // namespace
} // namespace bif::cli
