#include "tools/link/libbif/link.h"
#include "tools/cli/command.h"
#include "tools/core/support/files.h"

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
  }

  Status run() override {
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
