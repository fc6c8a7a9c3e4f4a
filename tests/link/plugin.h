// Runs the pass plugin on modules of LLVM IR.
#pragma once

#include "tests/codegen/library/workshop.h"

#include <fmt/format.h>

namespace bif {

class Plugin : public Workshop {
protected:
  ProcessResult try_import(const std::string& module, const Names& options = {}) {
    write("in.ll", module.starts_with("target") ? module : "target triple = \"spir64\"\n" + module);
    Names command = {
        "opt",  "-load-pass-plugin", shipped("libbif-plugin.so"), "-passes=bif-import", "-S",
        "in.ll"};
    command.insert(command.end(), options.begin(), options.end());
    return attempt(command);
  }

  std::string import(const std::string& module, const Names& options = {}) {
    const ProcessResult result = try_import(module, options);
    EXPECT_EQ(result.status, 0) << result.errors;
    return result.output;
  }

  /// A module whose function f calls `callee`.
  static std::string calling(std::string_view callee, std::string_view type = "float",
                             std::string_view max_error = "") {
    return fmt::format(
        "declare {1} @{0}({1})\n"
        "define {1} @f({1} %x) {{\n %y = call {1} @{0}({1} %x) {2}\n ret {1} %y\n}}\n",
        callee, type,
        max_error.empty() ? "" : fmt::format("\"fpbuiltin-max-error\"=\"{}\"", max_error));
  }

  static std::string dividing(std::string_view type, std::string_view max_error) {
    return fmt::format(
        "define {0} @f({0} %x, {0} %z) {{\n %y = fdiv {0} %x, %z {1}\n ret {0} %y\n}}\n", type,
        max_error.empty() ? "" : fmt::format(", !fpbuiltin-max-error !{{!\"{}\"}}", max_error));
  }

  /// What f's own instruction became: `sin_f32`, or "unchanged".
  std::string choice(const std::string& module, const Names& options = {}) {
    return builtin_in(import(module, options));
  }

  static std::string builtin_in(const std::string& text) {
    const std::size_t start = text.find("%y = ");
    const std::string line = text.substr(start, text.find('(', start) - start);
    const std::size_t name = line.find("OpenCL_");
    return name == std::string::npos ? "unchanged"
                                     : line.substr(name + 7, line.rfind('.') - name - 7);
  }
};

} // namespace bif
