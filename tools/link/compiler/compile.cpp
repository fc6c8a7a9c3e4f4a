#include "tools/link/compiler/compile.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/paths.h"
#include "tools/core/support/process.h"
#include "tools/core/support/text.h"

#include <algorithm>
#include <cstring>

namespace bif {
namespace {

namespace fs = std::filesystem;
using Strings = std::vector<std::string>;

/// `-all,+a,+b`, which is how the translator takes a list of extensions.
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

Strings clang_command(const CompileOptions& options, const TemporaryFolder& folder) {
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
    const fs::path header = folder / "prelude.h";
    write_file(header, "#line 1 \"<bif>\"\n" + prelude(*options.extensions));
    std::ranges::move(clang_options(*options.extensions), std::back_inserter(command));
    // It stands in for a file that always exists, since -MD lists it among the dependencies.
    command.insert(command.end(), {"-include", "/dev/null", "-Xclang", "-remap-file", "-Xclang",
                                   "/dev/null;" + header.string()});
  }
  for (const std::string& argument : options.arguments) {
    // clang 19 knows no OpenCL C 3.1, and warns that it has no use for -cl-denorms-are-zero.
    if (argument != "-cl-denorms-are-zero") {
      command.push_back(argument == "-cl-std=CL3.1" ? "-cl-std=CL3.0" : argument);
    }
  }
  return command;
}

std::vector<std::uint32_t> translate(const fs::path& bitcode, const CompileOptions& options) {
  Strings allowed = options.extensions ? spirv_extensions(*options.extensions) : Strings{};
  std::ranges::copy(options.spirv_extensions, std::back_inserter(allowed));
  const std::string bytes =
      run_checked({translator_program(), "--spirv-max-version=" + options.max_spirv_version,
                   "--spirv-ext=" + only(allowed), bitcode, "-o", "-"})
          .output;
  std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
  std::memcpy(words.data(), bytes.data(), words.size() * sizeof(std::uint32_t));
  return words;
}

/// clang writes one path on each line, with a backslash before each backslash and quote.
Paths read_headers(const fs::path& list) {
  Paths headers;
  for (std::string line : split_words(read_file(list), "\n")) {
    for (auto at = line.find('\\'); at != std::string::npos; at = line.find('\\', at + 1)) {
      line.erase(at, 1);
    }
    headers.emplace_back(line);
  }
  return headers;
}

Compiled compile(const std::string& source, const ProcessOptions& process,
                 const CompileOptions& options) {
  const TemporaryFolder folder;
  const fs::path bitcode = folder / "kernel.bc";
  const fs::path headers = folder / "headers";
  Strings command = clang_command(options, folder);
  command.insert(command.end(), {"-Xclang", "-header-include-file", "-Xclang", headers, "-Xclang",
                                 "-sys-header-deps", "-o", bitcode, source});
  std::string warnings = run_checked(command, process).errors;
  if (!fs::exists(bitcode) || !read_file(bitcode).starts_with("BC")) {
    throw Error("clang made no code; leave out any option that stops it early, such as -E or -S");
  }
  return {translate(bitcode, options), std::move(warnings), read_headers(headers)};
}

/// `text` is what the source held. clang reads it again, by its name, only if it is a plain file.
Compiled compile_as_named(const fs::path& source, std::string_view text,
                          const CompileOptions& options) {
  if (input_descriptor(source)) {
    return compile_text(text, options);
  }
  if (!fs::is_regular_file(source)) {
    // A pipe can be read only once. Its headers are still beside it.
    CompileOptions beside = options;
    beside.arguments.insert(beside.arguments.end(),
                            {"-iquote", fs::absolute(source).parent_path()});
    return compile_text(text, beside);
  }
  // clang would take a name that starts with - or @ for an option.
  const bool is_plain = source.native().find_first_of("-@") != 0;
  return compile(is_plain ? source : "." / source, {}, options);
}

} // namespace

std::string clang_program() {
  return find_program("BIF_CLANG", BIF_CLANG);
}

std::string translator_program() {
  return find_program("BIF_LLVM_SPIRV", BIF_LLVM_SPIRV);
}

Compiled compile_file(const fs::path& source, const CompileOptions& options) {
  const std::string text = read_file(source);
  if (text.starts_with("\x03\x02\x23\x07") || text.starts_with("\x07\x23\x02\x03")) {
    throw Error("{}: this is SPIR-V, not OpenCL C; use `bif link`", input_name(source));
  }
  Compiled compiled = compile_as_named(source, text, options);
  if (text.empty()) {
    // A step before this one has failed, and a module with no kernel would hide that.
    throw Error("{}: this is empty", input_name(source));
  }
  return compiled;
}

Compiled compile_text(std::string_view source, const CompileOptions& options) {
  const TemporaryFolder folder;
  write_file(folder / "kernel.cl", source);
  return compile("-", {.input = folder / "kernel.cl"}, options);
}

} // namespace bif
