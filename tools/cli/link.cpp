#include "tools/link/libbif/link.h"
#include "tools/cli/command.h"
#include "tools/core/support/files.h"
#include "tools/core/support/paths.h"

namespace bif::cli {
namespace {

class Link : public Command {
  void declare(Arguments& arguments) override {
    arguments.option("input", input_, "A SPIR-V kernel module, or - for standard input")
        .placeholder("FILE")
        .required();
    arguments.option("-o,--output", output_, "The linked module, or - for standard output")
        .placeholder("FILE")
        .required();
    arguments.variant(options_);
    arguments.skip_driver_options([](std::string_view) { return true; });
    arguments.footer(
        "A driver's other build options, such as -D X and -cl-std=CL3.0, are skipped.");
  }

  Status run() override {
    // A module may be linked in place, since it is still the same program. Adding the linked module
    // to the end of its input, through a descriptor, would ruin it.
    check_outputs({output_}, output_descriptor(output_) ? Paths{input_} : Paths{});
    write_file(output_, link_file(input_, options_));
    return Status::done;
  }

  std::string input_;
  std::string output_;
  Options options_;
};

const Registered<Link> registered("link", "Link the builtins into a SPIR-V module");

} // namespace
} // namespace bif::cli
