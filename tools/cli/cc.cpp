#include "tools/cli/command.h"
#include "tools/core/build_options.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/link/compiler/device_file.h"
#include "tools/link/libbif/link.h"

#include <cstdio>

namespace bif::cli {
namespace {

/// A builtin that reached the driver would pass or fail the CTS on the driver's merits.
void require_nothing_left(std::span<const std::uint32_t> module) {
  for (const std::string& name : driver_builtins(module)) {
    if (name != "printf") {
      throw Error("{} would be left to the driver", name);
    }
  }
}

class Cc : public Command {
  void declare(Arguments& arguments) override {
    arguments_ = &arguments;
    arguments.option("--source,source", source_, "OpenCL C, or - for standard input")
        .placeholder("FILE")
        .required();
    arguments.option("-o,--output", output_, "The linked SPIR-V, or - for standard output")
        .placeholder("FILE")
        .required();
    for (const std::string option : {"-D", "-I"}) {
      const auto keep = [this, option](const std::string& value) {
        compile_.arguments.insert(compile_.arguments.end(), {option, value});
      };
      arguments.option(option, keep,
                       option == "-D" ? "Define a macro" : "Search a folder for headers");
    }
    arguments
        .option("--address-bits", compile_.address_bits, "The size of a pointer; 64 by default")
        .one_of({"32", "64"});
    arguments.option("--spirv-max-version", compile_.max_spirv_version, "1.2 by default")
        .one_of({"1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"});
    arguments.option("--spirv-ext", compile_.spirv_extensions, "Allow a SPIR-V extension")
        .placeholder("NAME");
    arguments.option("--mode", mode_, "Be the Khronos CTS's offline compiler").one_of({"spir-v"});
    arguments.option("--cl-device-info", device_file_, "The CTS's description of the device")
        .placeholder("FILE");
    arguments.variant(options_);
    arguments.skip_driver_options(is_back_end_option);
    arguments.others(compiler_options_);
  }

  Status run() override {
    const bool is_for_cts = !mode_.empty();
    if (is_for_cts) {
      options_.link_primitives = true;
      compile_.arguments.emplace_back("-cl-std=CL1.2"); // As a driver does, unless told otherwise.
    }
    if (!device_file_.empty()) {
      apply_device_file(device_file_, compile_);
    }
    for (const BuildOption& option : math_build_options) {
      if (arguments_->given(std::string(option.name)) && !is_back_end_option(option.name)) {
        compile_.arguments.emplace_back(option.name);
      }
    }
    for (const std::string& option : compiler_options_) {
      if (!option.starts_with('-')) {
        throw Error("{}: only one source file can be compiled at a time", option);
      }
      compile_.arguments.push_back(option);
    }
    const Compiled compiled = compile_file(source_, compile_);
    std::fputs(compiled.warnings.c_str(), stderr);
    write_file(output_, naming_errors(input_name(source_), [&] {
                 std::vector<std::uint32_t> module = link(compiled.module, options_);
                 if (is_for_cts) {
                   require_nothing_left(module);
                 }
                 return module;
               }));
    return Status::done;
  }

  const Arguments* arguments_ = nullptr;
  std::string source_;
  std::string output_;
  std::string mode_;
  std::string device_file_;
  std::vector<std::string> compiler_options_;
  CompileOptions compile_;
  Options options_;
};

const Registered<Cc> registered("cc", "Compile OpenCL C to SPIR-V, and link the builtins into it");

} // namespace
} // namespace bif::cli
