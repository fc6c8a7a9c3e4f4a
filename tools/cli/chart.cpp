#include "tools/verify/measure/chart.h"
#include "tools/cli/command.h"
#include "tools/core/support/files.h"
#include "tools/core/support/paths.h"

#include <algorithm>

namespace bif::cli {
namespace {

class Chart : public Command {
  void declare(Arguments& arguments) override {
    arguments.option("reports", paths_, "JSON from `bif cost`, `bif bench` or `bif programs`")
        .placeholder("FILE")
        .required();
    arguments.option("-o,--output", output_, "The SVG, or - for standard output")
        .placeholder("FILE")
        .required();
  }

  Status run() override {
    check_outputs({output_}, {paths_.begin(), paths_.end()});
    std::vector<measure::Panel> panels;
    for (const std::string& path : paths_) {
      std::ranges::move(measure::read_panels(read_file(path), input_name(path)),
                        std::back_inserter(panels));
    }
    write_file(output_, draw_chart(panels));
    return Status::done;
  }

  std::vector<std::string> paths_;
  std::string output_;
};

const Registered<Chart> registered("chart",
                                   "Draw the ratios in reports of cost, bench and programs");

} // namespace
} // namespace bif::cli
