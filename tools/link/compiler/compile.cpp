#include "tools/link/compiler/compile.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

#include <algorithm>
#include <cstring>

namespace bif {
namespace {

namespace fs = std::filesystem;
using Strings = std::vector<std::string>;

/// `-all,+a,+b`, which is how both programs take a list of extensions.
std::string only(const Strings& extensions) {
  std::string list = "-all";
  for (const std::string& extension : extensions) {
    list += ",+" + extension;
  }
  return list;
}

bool has_prefix(const Strings& arguments, std::string_view prefix) {
  return std::ranges::any_of(arguments, [&](const auto& text) { return text.starts_with(prefix); });
}

Strings clang_command(const CompileOptions& options) {
  // -fno-builtin: LLVM must not fold or rewrite a call of sinf, which the library is to serve.
  Strings command = {clang_program(),
                     "--no-default-config",
                     options.address_bits == 32 ? "--target=spir" : "--target=spir64",
                     "-xcl",
                     "-cl-std=CL3.0",
                     "-c",
                     "-emit-llvm",
                     "-fno-builtin",
                     "-fno-vectorize",
                     "-fno-slp-vectorize"};
  if (!has_prefix(options.arguments, "-O")) {
    // Unlike -O0, this marks nothing as not to be optimised.
    command.insert(command.end(), {"-O2", "-Xclang", "-disable-llvm-passes", "-Xclang",
                                   "-disable-lifetime-markers"});
  }
  if (!has_prefix(options.arguments, "-cl-std=CLC++") &&
      !has_prefix(options.arguments, "-cl-std=clc++")) {
    // Otherwise an `inline` function that was not inlined would have no definition.
    command.emplace_back("-fgnu89-inline");
  }
  if (options.extensions) {
    command.insert(command.end(), {"-Xclang", "-cl-ext=" + only(*options.extensions)});
  }
  for (const std::string& argument : options.arguments) {
    // clang 19 knows no OpenCL C 3.1.
    command.push_back(argument == "-cl-std=CL3.1" ? "-cl-std=CL3.0" : argument);
  }
  return command;
}

std::vector<std::uint32_t> translate(const fs::path& bitcode, const CompileOptions& options) {
  const std::string bytes =
      run_checked({translator_program(), "--spirv-max-version=" + options.max_spirv_version,
                   "--spirv-ext=" + only(options.spirv_extensions), bitcode, "-o", "-"})
          .output;
  std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
  std::memcpy(words.data(), bytes.data(), words.size() * sizeof(std::uint32_t));
  return words;
}

Compiled compile(const std::string& source, const ProcessOptions& process,
                 const CompileOptions& options) {
  const TemporaryFolder folder;
  const fs::path bitcode = folder / "kernel.bc";
  Strings command = clang_command(options);
  command.insert(command.end(), {"-o", bitcode, source});
  std::string warnings = run_checked(command, process).errors;
  return {translate(bitcode, options), std::move(warnings)};
}

} // namespace

std::string clang_program() {
  return find_program("BIF_CLANG", BIF_CLANG);
}

std::string translator_program() {
  return find_program("BIF_LLVM_SPIRV", BIF_LLVM_SPIRV);
}

Compiled compile_file(const fs::path& source, const CompileOptions& options) {
  if (source == "-") {
    return compile_text(read_file(source), options);
  }
  const std::string start = read_file(source).substr(0, 4);
  if (start == "\x03\x02\x23\x07" || start == "\x07\x23\x02\x03") {
    throw Error("{}: this is SPIR-V, not OpenCL C; use `bif link`", source.string());
  }
  // clang would take a name that starts with - or @ for an option.
  const bool is_plain = source.native().find_first_of("-@") != 0;
  return compile(is_plain ? source : "." / source, {}, options);
}

Compiled compile_text(std::string_view source, const CompileOptions& options) {
  const TemporaryFolder folder;
  write_file(folder / "kernel.cl", source);
  return compile("-", {.input = folder / "kernel.cl"}, options);
}

} // namespace bif
