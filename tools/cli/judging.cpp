#include "tools/cli/judging.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"
#include "tools/core/targets.h"
#include "tools/verify/conform/model.h"
#include "tools/verify/conform/output/output.h"

#include <algorithm>

namespace bif::cli {

void CodeOptions::declare(Arguments& arguments) {
  arguments
      .option(
          "--device", device_,
          "An id from `bif devices`, which also shows the default; xe and host run the error model")
      .placeholder("ID");
  arguments
      .option("--gpu", xe_.gpu, "Whose code xe runs: bmg (the default), pvc, or another Xe2 GPU")
      .placeholder("GPU");
  arguments.option("--ocloc", xe_.ocloc, "The compiler that xe uses").placeholder("PATH");
  arguments.option("--target", targets_, list_targets() + "; by default the device's own")
      .placeholder("NAMES");
  arguments.option("--accuracy", accuracies_, "la, ha, ep or cr").placeholder("TIERS");
  arguments.option("--variant", variants_, "precise, relaxed, flush or relaxed-flush")
      .placeholder("NAMES");
  arguments.math_options(flags_, [](const BuildOption& option) {
    return option.sets == &Options::relaxed || option.sets == &Options::flush_denormals;
  });
  arguments.option("--builtins", builtins_, "Ours (the default) or the device's own")
      .one_of({"bif", "driver"});
  arguments
      .option("--driver-options", driver_options_,
              "The driver's build options, whatever the variant; by default the variant's own")
      .placeholder("TEXT");
  arguments
      .option("--model", models_,
              "On xe or the host, a setting of the primitives' errors: exact, scatter=SEED, all=1, "
              "or pushes from -1 to 1 such as exp2=1,log2=-1. May be repeated")
      .placeholder("SETTING");
  arguments.option("--max-ulp", max_ulp_, "Replaces every bound in ULP").placeholder("X");
}

conform::Request CodeOptions::request() const {
  conform::Request request;
  for (const std::string& name : split_lists(targets_)) {
    if (const Target target = parse_target(name);
        std::ranges::count(request.targets, target) == 0) {
      request.targets.push_back(target);
    }
  }
  std::ranges::transform(split_lists(accuracies_), std::back_inserter(request.accuracies),
                         parse_accuracy);
  std::ranges::transform(split_lists(variants_), std::back_inserter(request.modes),
                         conform::parse_mode);
  std::ranges::transform(models_, std::back_inserter(request.effort.models), conform::parse_model);
  if (flags_ != Options{}) {
    request.modes.push_back(conform::mode_of({flags_}));
  }
  if (max_ulp_ && !(*max_ulp_ >= 0)) {
    throw Error("--max-ulp must be 0 or more");
  }
  request.effort.max_ulp = max_ulp_;
  request.driver_builtins = builtins_ == "driver";
  request.driver_options = driver_options_;
  return request;
}

std::unique_ptr<device::Executor> CodeOptions::open_device() const {
  if (!device::is_xe(device_) && !(xe_.gpu + xe_.ocloc).empty()) {
    throw Error("--gpu and --ocloc need --device xe");
  }
  auto executor = device::open_executor(device_, xe_);
  if (!executor->info().is_modelled() && !models_.empty()) {
    throw Error("--model needs --device xe or --device host");
  }
  const bool is_host = executor->info().api == "host";
  if (is_host && (driver_options_ || builtins_ == "driver")) {
    throw Error("the host build has no driver, so it takes no {}",
                driver_options_ ? "--driver-options" : "--builtins driver");
  }
  return executor;
}

void ReportOptions::declare(Arguments& arguments) {
  arguments.option("--json", json_, "Write the report as JSON; - prints it").placeholder("FILE");
  arguments.option("--junit", junit_, "Write it as JUnit XML").placeholder("FILE");
  arguments.option("--html", html_, "Write it as one page with plots").placeholder("FILE");
}

bool ReportOptions::prints_table() const {
  return std::ranges::none_of(Paths{json_, junit_, html_}, is_standard_output);
}

Paths ReportOptions::destinations() const {
  return {prints_table() ? "-" : "", json_, junit_, html_};
}

Status ReportOptions::publish(const conform::Report& report) const {
  if (prints_table()) {
    write_file("-", to_table(report));
  }
  for (const auto& [path, render] :
       {std::pair(json_, &conform::to_json), std::pair(junit_, &conform::to_junit),
        std::pair(html_, &conform::to_html)}) {
    if (!path.empty()) {
      write_file(path, render(report));
    }
  }
  return report.failed_rows() == 0 ? Status::done : Status::check_failed;
}

} // namespace bif::cli
