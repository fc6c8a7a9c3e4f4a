#include "tools/cli/measuring.h"
#include "tools/core/support/error.h"
#include "tools/device/devices.h"
#include "tools/verify/measure/programs_report.h"

namespace bif::cli {
namespace {

class Programs : public MeasuringCommand {
  void declare(Arguments& arguments) override {
    arguments
        .option("--program", names_,
                "mandelbulb, black-scholes, black-scholes-double or softmax-gelu; by default all")
        .placeholder("NAMES");
    arguments.option("--device", device_, "As `bif devices` lists it").placeholder("NAME");
    arguments.option("--size", size_, "By default large, and on xe small")
        .one_of({"small", "large"});
    arguments.option("--samples", settings_.samples, "Timed launches of each side; by default 9")
        .placeholder("N");
    arguments.option("--builds", settings_.builds, "Timed compilations of each side; by default 3")
        .placeholder("N");
    arguments.option("--gpu", gpu_, "Whose instructions are counted; by default bmg")
        .placeholder("GPU");
    declare_ocloc(arguments);
    arguments.flag("--no-ocloc", no_ocloc_, "Leave out the Intel GPU figures");
    declare_variant(arguments, {.target = "the device's own"});
    declare_report(arguments);
  }

  Status run() override {
    const std::vector<measure::Example> examples = measure::select_examples(names_);
    const bool is_xe = device::is_xe(device_);
    refuse_conflicts(is_xe);
    check_report();
    const auto device = device::open_device(device_, {gpu_, ocloc()});
    settings_.options = options(device->info().target);
    settings_.is_large = size_ == "large";

    measure::ProgramResults results = {device->info(), settings_.options};
    if (!no_ocloc_) {
      results.compiler.emplace(device_.starts_with("xe:") ? device_.substr(3) : gpu_, ocloc());
    }
    Options on_gpu = settings_.options;
    on_gpu.target = results.gpu_target = is_xe ? on_gpu.target : Target::intel_gpu;
    for (const measure::Example& example : examples) {
      if (results.compiler && (!example.uses_double || results.compiler->has_f64())) {
        results.counted.push_back(
            count_program(*results.compiler, example, on_gpu, settings_.builds));
      }
      if (!is_xe && (!example.uses_double || device->info().has(catalogue::Scalar::f64))) {
        results.timed.push_back(time_program(*device, example, settings_));
      }
    }
    if (results.timed.empty() && results.counted.empty()) {
      throw Error("{}: this device has no double", device->info().id);
    }
    publish(programs_report(results));
    return results.agree() ? Status::done : Status::check_failed;
  }

  void refuse_conflicts(bool is_xe) const {
    if (no_ocloc_ && (is_xe || given("--gpu") || given("--ocloc"))) {
      throw Error("--no-ocloc cannot go with --gpu, --ocloc or --device xe");
    }
    if (is_xe && given("--size") && size_ == "large") {
      throw Error("{} is an interpreter, and runs only --size small", device_);
    }
  }

  std::vector<std::string> names_;
  std::string device_;
  std::string gpu_;
  std::string size_ = "large";
  bool no_ocloc_ = false;
  measure::ProgramOptions settings_;
};

const Registered<Programs>
    registered("programs", "Build and time whole programs, with and without the library");

} // namespace
} // namespace bif::cli
