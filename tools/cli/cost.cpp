#include "tools/cli/measuring.h"
#include "tools/core/support/error.h"
#include "tools/verify/measure/cost_guard.h"
#include "tools/verify/measure/cost_report.h"

#include <algorithm>

namespace bif::cli {
namespace {

class Cost : public MeasuringCommand {
  void declare(Arguments& arguments) override {
    declare_selection(arguments, {.target = "intel-gpu", .accuracy = "every tier"},
                      "the 34 headline functions, and all for --save and --check");
    arguments.option("--gpu", gpus_, "bmg (the default), pvc, or any others that ocloc knows")
        .placeholder("GPUS");
    declare_ocloc(arguments);
    arguments
        .option("--driver-options", driver_options_,
                "The driver's build options, whatever the variant; by default the variant's own")
        .placeholder("TEXT");
    arguments.option("--keep-asm", assembly_folder_, "Keep each kernel's assembly here")
        .placeholder("FOLDER");
    declare_report(arguments);
    arguments.option("--save", save_, "Instead, save the counts as a table").placeholder("FILE");
    arguments.option("--check", check_, "Instead, fail if a count is above the saved one")
        .placeholder("FILE");
  }

  Status run() override {
    if (!save_.empty() || !check_.empty()) {
      return guard();
    }
    const auto overloads = selected(std::nullopt);
    if (!assembly_folder_.empty()) {
      make_folder(assembly_folder_);
    }
    check_report();
    const measure::CostOptions settings = {.options = options(Target::intel_gpu),
                                           .driver_options = driver_options_,
                                           .assembly_folder = assembly_folder_};
    const std::vector<xe::Compiler> compilers = chosen_compilers();
    std::vector<measure::Cost> costs;
    for (const xe::Compiler& compiler : compilers) {
      std::ranges::move(measure_costs(overloads, compiler, settings), std::back_inserter(costs));
    }
    if (costs.empty()) {
      throw Error("no chosen GPU has double; bmg and pvc do");
    }
    publish(cost_report(costs, settings, compilers.front().version()));
    return Status::done;
  }

  [[nodiscard]] std::vector<xe::Compiler> chosen_compilers() const {
    std::vector<xe::Compiler> compilers;
    for (const std::string& gpu :
         gpus_.empty() ? std::vector<std::string>{""} : split_lists(gpus_)) {
      xe::Compiler compiler(gpu, ocloc());
      if (std::ranges::count(compilers, compiler.gpu(), &xe::Compiler::gpu) == 0) {
        compilers.push_back(std::move(compiler));
      }
    }
    return compilers;
  }

  /// With both --check and --save, the table is checked before it is replaced.
  [[nodiscard]] Status guard() const {
    // A saved table has its own GPUs, types and variants.
    std::vector<std::string> unused = {
        "--gpu",      "--driver-options",  "--type",     "--width", "--target",
        "--accuracy", "--link-primitives", "--keep-asm", "--json"};
    for (const BuildOption& option : math_build_options) {
      unused.emplace_back(option.name);
    }
    arguments().refuse_with(save_.empty() ? "--check" : "--save", unused);
    check_outputs({save_}, {ocloc()});
    const measure::GuardOptions settings = {selection().functions, ocloc()};
    std::optional<measure::GuardedCosts> measured;
    Status status = Status::done;
    if (!check_.empty()) {
      const measure::SavedCosts saved = measure::read_saved_table(check_);
      measured = guarded_costs(settings, saved.is_version_1);
      status = check(*measured, saved);
      if (saved.is_version_1) {
        measured.reset();
      }
    }
    if (!save_.empty()) {
      const measure::GuardedCosts current = measured ? *measured : guarded_costs(settings);
      write_file(save_, saved_table(current.costs, current.compiler));
    }
    return status;
  }

  [[nodiscard]] Status check(const measure::GuardedCosts& measured,
                             const measure::SavedCosts& saved) const {
    const auto [failures, remarks] = judge(measured, saved);
    fmt::println("compiler: {}", measured.compiler);
    for (const std::string& line : remarks) {
      fmt::println("{}", line);
    }
    for (const std::string& line : failures) {
      fmt::println("FAILED {}", line);
    }
    fmt::println("{} rows were checked, with {} failures.", measured.costs.size(), failures.size());
    if (!failures.empty() || !remarks.empty()) {
      fmt::println("To replace the table with the counts of IGC 2.x, run: bif cost --save {}",
                   shell_word(check_));
    }
    return failures.empty() ? Status::done : Status::check_failed;
  }

  std::vector<std::string> gpus_;
  std::optional<std::string> driver_options_;
  std::string assembly_folder_;
  std::string save_;
  std::string check_;
};

const Registered<Cost> registered("cost", "Count Intel GPU instructions, beside the driver's own");

} // namespace
} // namespace bif::cli
