#include "tools/cli/functions.h"
#include "tools/cli/judging.h"
#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/error.h"
#include "tools/core/support/text.h"
#include "tools/verify/conform/progress.h"
#include "tools/verify/conform/run.h"

#include <algorithm>

namespace bif::cli {
namespace {

constexpr std::uint64_t default_samples = 16'384;
constexpr std::uint64_t exhaustive_samples = 10'000'000;
constexpr std::uint64_t most_samples = 1'000'000'000;

std::vector<int> parse_widths(const std::vector<std::string>& lists) {
  std::vector<int> widths;
  for (const std::string& name : split_lists(lists)) {
    const std::size_t before = widths.size();
    std::ranges::copy_if(catalogue::all_widths, std::back_inserter(widths),
                         [&](int width) { return name == "all" || name == std::to_string(width); });
    if (widths.size() == before) {
      throw Error("unknown width '{}'; the widths are 1, 2, 3, 4, 8, 16 and all", name);
    }
  }
  return widths;
}

class Conform : public Command {
  void declare(Arguments& arguments) override {
    arguments_ = &arguments;
    functions_.declare(arguments, "all");
    arguments.option("--group", groups_, "math, special, integer, ...").placeholder("NAMES");
    arguments.option("--type", types_, "f16, f32, f64, i32, ...; by default all")
        .placeholder("TYPES");
    arguments.option("--width", widths_, "1, 2, 3, 4, 8, 16 or all").placeholder("WIDTHS");
    code_.declare(arguments);
    arguments
        .option("--samples", samples_,
                "Random inputs for each function and type; by default " +
                    std::to_string(default_samples))
        .placeholder("N");
    arguments.option("--seed", seed_, "Of those inputs; by default 1").placeholder("N");
    arguments.flag(
        "--exhaustive", exhaustive_,
        "Every input of a one-argument float function, and 10^7 of any other math function");
    arguments.option("--shard", shard_, "Do one share of the work; `bif report` merges them")
        .placeholder("I/N");
    arguments.option("--resume", resume_, "Keep the findings in this file, and carry on from it")
        .placeholder("FILE");
    reports_.declare(arguments);
  }

  [[nodiscard]] conform::Request request() const {
    conform::Request request = code_.request();
    request.functions = functions_.names();
    std::ranges::transform(split_lists(groups_), std::back_inserter(request.groups),
                           catalogue::group_named);
    std::ranges::transform(split_lists(types_), std::back_inserter(request.types),
                           catalogue::type_named);
    request.widths = parse_widths(widths_.empty() ? functions_.widths() : widths_);
    if (samples_ > most_samples) {
      throw Error("--samples can be at most {}", most_samples);
    }
    request.effort.seed = seed_;
    request.effort.exhaustive = exhaustive_;
    request.effort.samples =
        exhaustive_ && !arguments_->given("--samples") ? exhaustive_samples : samples_;
    return request;
  }

  [[nodiscard]] Paths destinations() const {
    Paths all = reports_.destinations();
    if (!resume_.empty() && output_descriptor(resume_)) {
      throw Error("--resume needs a file, not standard input or output");
    }
    // The findings are kept as the JSON report, so one file can serve for both.
    if (!same_output(resume_, reports_.json())) {
      all.emplace_back(resume_);
    }
    return all;
  }

  Status run() override {
    const conform::Request wanted = request();
    const conform::Shard shard = conform::parse_shard(shard_);
    check_outputs(destinations(), code_.inputs());
    const auto executor = code_.open_device();
    conform::Run run(wanted, *executor, shard);
    if (!reports_.json().empty() || !resume_.empty()) {
      run.report().build = conform::identify_build();
    }
    conform::complete_with_progress(run, resume_);
    return reports_.publish(run.report());
  }

  const Arguments* arguments_ = nullptr;
  FunctionOptions functions_;
  std::vector<std::string> groups_;
  std::vector<std::string> types_;
  std::vector<std::string> widths_;
  CodeOptions code_;
  std::uint64_t samples_ = default_samples;
  std::uint64_t seed_ = 1;
  bool exhaustive_ = false;
  std::string shard_ = "1/1";
  std::string resume_;
  ReportOptions reports_;
};

const Registered<Conform> registered("conform", "Run the builtins on a device, and judge them");

} // namespace
} // namespace bif::cli
