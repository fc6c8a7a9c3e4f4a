#include "tools/verify/measure/bench.h"
#include "tools/cli/measuring.h"
#include "tools/core/support/error.h"
#include "tools/device/devices.h"

#include <fmt/base.h>
#include <unistd.h>

namespace bif::cli {
namespace {

class Bench : public MeasuringCommand {
  void declare(Arguments& arguments) override {
    declare_selection(arguments, {.target = "the device's own"});
    arguments.option("--device", device_, "As `bif devices` lists it").placeholder("NAME");
    arguments.option("--kernel", shapes_, "streaming or compute; by default both")
        .placeholder("KIND");
    arguments.option("--size", sizes_, "small or large; by default both").placeholder("SIZE");
    arguments.option("--inputs", inputs_, "ordinary or wide; by default both").placeholder("KIND");
    arguments.option("--samples", settings_.samples, "Timed launches of each kernel; by default 9")
        .placeholder("N");
    declare_report(arguments);
  }

  Status run() override {
    if (device::is_xe(device_)) {
      throw Error("{} is an interpreter, so its times say nothing of a GPU; `bif cost` counts the "
                  "instructions that it executes",
                  device_);
    }
    check_report();
    const auto overloads = selected(Accuracy::la);
    settings_.scenarios = measure::scenarios(shapes_, sizes_, inputs_);
    const auto device = device::open_device(device_);
    settings_.options = options(device->info().target);

    const bool shows_progress = isatty(STDERR_FILENO) != 0;
    if (shows_progress) {
      settings_.on_start = [](const catalogue::Overload& overload) {
        fmt::print(stderr, "\r\033[Ktiming {}", overload.function->name);
      };
    }
    settings_.on_driver_failure = [&](const catalogue::Overload& overload) {
      fmt::print(stderr,
                 "{}bif: the driver cannot build its own {} for {}, so only ours is timed\n",
                 shows_progress ? "\r\033[K" : "", overload.function->name,
                 opencl_name(measure::subject_of(overload)));
    };
    const auto comparisons = bench(*device, overloads, settings_);
    if (shows_progress) {
      fmt::print(stderr, "\r\033[K");
    }
    publish(bench_report(comparisons, device->info(), settings_.options));
    return Status::done;
  }

  std::string device_;
  std::vector<std::string> shapes_;
  std::vector<std::string> sizes_;
  std::vector<std::string> inputs_;
  measure::BenchOptions settings_;
};

const Registered<Bench> registered("bench", "Time the builtins, beside the driver's own");

} // namespace
} // namespace bif::cli
