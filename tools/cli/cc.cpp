#include "tools/cli/command.h"
#include "tools/core/build_options.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/paths.h"
#include "tools/core/targets.h"
#include "tools/link/compiler/device_file.h"
#include "tools/link/libbif/link.h"

#include <algorithm>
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

/// Whether clang takes the word after this option as its value.
bool has_value(std::string_view option) {
  constexpr std::string_view options[] = {
      "-U",      "-include", "--include",  "-imacros",       "-include-pch",
      "-iquote", "-isystem", "-idirafter", "-isysroot",      "-MF",
      "-MT",     "-MQ",      "-Xclang",    "-Xpreprocessor", "-mllvm"};
  return takes_value(option) || std::ranges::count(options, option) > 0;
}

/// The values of one of clang's options, which may be joined to it.
Paths values_of(std::string_view option, const std::vector<std::string>& words) {
  Paths values;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->starts_with(option)) {
      values.emplace_back(*word == option ? word[1] : word->substr(option.size()));
    }
    word += has_value(*word) ? 1 : 0;
  }
  return values;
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
    arguments
        .option("--address-bits", compile_.address_bits, "The size of a pointer; 64 by default")
        .one_of({"32", "64"});
    arguments
        .option("--spirv-max-version", compile_.max_spirv_version,
                "1.3 by default; a module gets 1.3 only if it needs it")
        .one_of({"1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"});
    arguments
        .option("--spirv-ext", compile_.spirv_extensions,
                "Allow a SPIR-V extension beyond those of the target's OpenCL extensions")
        .placeholder("NAME");
    arguments.option("--mode", mode_, "Be the Khronos CTS's offline compiler").one_of({"spir-v"});
    arguments.option("--cl-device-info", device_file_, "The CTS's description of the device")
        .placeholder("FILE");
    arguments.variant(options_);
    // To Intel's driver, -s names the source for a debugger. To clang it is a linker's flag.
    arguments.skip_driver_options(
        [](std::string_view option) { return option == "-s" || is_back_end_option(option); });
    arguments.forward_options(compiler_options_, has_value);
    arguments.others(stray_words_);
    arguments.footer("Other options go to clang, such as -D NAME=VALUE, -U NAME, -I FOLDER, "
                     "-include FILE, -cl-std=CL2.0 and -O2.");
  }

  void complete_options() {
    if (!mode_.empty()) {
      options_.link_primitives = true;
      compile_.arguments.emplace_back("-cl-std=CL1.2"); // As a driver does, unless told otherwise.
    }
    compile_.extensions = info_of(options_.target).has_intel_extensions ? intel_gpu_extensions()
                                                                        : generic_extensions();
    if (!device_file_.empty()) {
      apply_device_file(device_file_, compile_);
    }
    for (const BuildOption& option : math_build_options) {
      if (arguments_->given(std::string(option.name)) && !is_back_end_option(option.name)) {
        compile_.arguments.emplace_back(option.name);
      }
    }
    std::ranges::copy(compiler_options_, std::back_inserter(compile_.arguments));
    const auto has = [&](std::string_view option) {
      return !values_of(option, compiler_options_).empty();
    };
    if (has("-MF") && !has("-MT") && !has("-MQ")) {
      // Otherwise the rule would be for clang's own output, which is temporary.
      compile_.arguments.insert(compile_.arguments.end(), {"-MQ", output_});
    }
  }

  Status run() override {
    Paths outputs = values_of("-MF", compiler_options_);
    outputs.emplace_back(output_);
    check_outputs(outputs, {source_, device_file_});
    complete_options();
    if (!stray_words_.empty()) {
      // The word may be the value of a mistyped option. Only clang knows, and then it names it.
      compile_text("", compile_);
      throw Error("{} and {}: only one source file can be compiled at a time", source_,
                  stray_words_.front());
    }
    const Compiled compiled = compile_file(source_, compile_);
    check_outputs({output_}, compiled.headers);
    std::fputs(compiled.warnings.c_str(), stderr);
    write_file(output_, naming_errors(input_name(source_), [&] {
                 std::vector<std::uint32_t> module = link(compiled.module, options_);
                 if (!mode_.empty()) {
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
  std::vector<std::string> stray_words_;
  CompileOptions compile_;
  Options options_;
};

const Registered<Cc> registered("cc", "Compile OpenCL C to SPIR-V, and link the builtins into it");

} // namespace
} // namespace bif::cli
