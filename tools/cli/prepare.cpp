#include "tools/cli/measuring.h"
#include "tools/core/support/parallel.h"
#include "tools/device/callee.h"
#include "tools/device/ptx.h"
#include "tools/device/test_kernels.h"
#include "tools/verify/measure/bench_kernels.h"
#include "tools/verify/measure/examples.h"

namespace bif::cli {
namespace {

using catalogue::Overload;

class Prepare : public MeasuringCommand {
  void declare(Arguments& arguments) override {
    arguments.option("command", command_, "Whose kernels: conform (eval's too), bench or programs")
        .one_of({"conform", "bench", "programs"})
        .required();
    arguments.option("-o,--output", folder_, "The folder to add them to")
        .placeholder("FOLDER")
        .required();
    declare_selection(arguments, {.target = "nvptx"},
                      "all for conform, and the 34 headline functions for bench");
  }

  Status run() override {
    const std::vector<std::string> sources = chosen_sources();
    const auto calls = command_ == "programs" ? device::Calls::by_name : device::Calls::by_symbol;
    const Options variant = options(Target::nvptx);
    make_folder(folder_);
    parallel_for(sources.size(), [&](std::size_t i) {
      write_file(std::filesystem::path(folder_) / device::ptx_file_name(sources[i], variant, calls),
                 device::compile_ptx(sources[i], variant, calls));
    });
    return Status::done;
  }

  [[nodiscard]] std::vector<std::string> chosen_sources() const {
    if (command_ == "programs") {
      return programs();
    }
    return command_ == "bench" ? bench() : conform();
  }

  static std::vector<std::string> programs() {
    std::vector<std::string> sources;
    for (const measure::Example& example : measure::select_examples({})) {
      sources.push_back(example.source);
    }
    return sources;
  }

  [[nodiscard]] std::vector<std::string> bench() const {
    std::vector<std::string> sources;
    for (const Overload* overload : selected(Accuracy::la)) {
      sources.push_back(measure::bench_source(*overload, device::Module::Format::ptx));
    }
    return sources;
  }

  /// A function's kernels are one module, whatever the types and widths that a run asks for.
  [[nodiscard]] std::vector<std::string> conform() const {
    const std::vector<std::string> names = selection().functions;
    std::vector<std::string> sources;
    for (const catalogue::Function* function :
         measure::select_functions(names.empty() ? std::vector<std::string>{"all"} : names)) {
      if (const auto overloads = device::ptx_overloads(*function); !overloads.empty()) {
        sources.push_back(device::test_source(overloads, device::Module::Format::ptx));
      }
    }
    return sources;
  }

  std::string command_;
  std::string folder_;
};

const Registered<Prepare> registered("prepare",
                                     "Compile PTX ahead, for a GPU machine without a compiler");

} // namespace
} // namespace bif::cli
