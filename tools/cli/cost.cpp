#include "tools/cli/measuring.h"
#include "tools/measure/cost_guard.h"
#include "tools/support/error.h"

namespace bif::cli {
namespace {

class Cost : public MeasuringCommand {
  void declare(Arguments& arguments) override {
    declare_selection(arguments);
    arguments.option("--gpu", gpus_, "pvc (the default), acm-g10 or tgllp").placeholder("GPUS");
    arguments.option("--keep-asm", assembly_folder_, "Keep each kernel's assembly here")
        .placeholder("FOLDER");
    declare_report(arguments);
    arguments.option("--save", save_, "Instead, save the counts of the whole library")
        .placeholder("FILE");
    arguments.option("--check", check_, "Instead, fail if a count is above the saved one")
        .placeholder("FILE");
  }

  Status run() override {
    if (!save_.empty() || !check_.empty()) {
      return guard();
    }
    const auto overloads = selected(std::nullopt);
    const measure::CostOptions settings = {.options = options(Target::intel_gpu),
                                           .assembly_folder = assembly_folder_};
    std::vector<measure::Cost> costs;
    for (const std::string& gpu :
         gpus_.empty() ? std::vector<std::string>{"pvc"} : split_lists(gpus_)) {
      const auto found = measure_costs(overloads, measure::find_gpu(gpu), settings);
      costs.insert(costs.end(), found.begin(), found.end());
    }
    if (costs.empty()) {
      throw Error("only pvc has double");
    }
    publish(cost_report(costs, settings.options));
    return Status::done;
  }

  [[nodiscard]] Status guard() const {
    const std::vector<std::string>& functions = selection().functions;
    const auto costs =
        functions.empty() ? measure::guarded_costs() : measure::guarded_costs(functions);
    const auto risen = check_.empty() ? std::vector<std::string>() : rises(costs, check_);
    for (const std::string& line : risen) {
      fmt::println("{}", line);
    }
    if (!save_.empty()) {
      write_file(save_, saved_table(costs));
    }
    return risen.empty() ? Status::done : Status::check_failed;
  }

  std::vector<std::string> gpus_;
  std::string assembly_folder_;
  std::string save_;
  std::string check_;
};

const Registered<Cost> registered("cost", "Count Intel GPU instructions, beside the driver's own");

} // namespace
} // namespace bif::cli
