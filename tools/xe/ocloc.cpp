#include "tools/xe/ocloc.h"

#include "tools/support/error.h"
#include "tools/support/files.h"
#include "tools/support/process.h"
#include "tools/xe/binary.h"
#include "tools/xe/statement.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

namespace bif::xe {
namespace {

namespace fs = std::filesystem;

/// The compiler adds this kernel to a module that has tables. It never runs.
constexpr std::string_view symbol_table = "Intel_Symbol_Table_Void_Program";

/// The name of its kernel says whether the GPU has double.
constexpr std::string_view probe = R"(#ifdef cl_khr_fp64
kernel void with_double() {}
#else
kernel void without_double() {}
#endif
)";

std::size_t encoded_size(std::string_view listing) {
  std::size_t size = 0;
  for (const Statement& statement : statements_of(listing)) {
    size += statement.options.find("Compacted") != std::string_view::npos ? 8 : 16;
  }
  return size;
}

/// IGC compiles a kernel again if it spills, and lists every attempt. The one in the binary is
/// known by its size. Where the binary gives no sizes it is taken to be the second, which sorts
/// first.
std::string& attempt_in(const std::string& binary, const std::string& kernel,
                        std::vector<std::string>& attempts) {
  if (attempts.size() == 1) {
    return attempts.front();
  }
  const std::map<std::string, std::size_t> sizes = code_sizes(binary);
  const auto found = sizes.empty() ? attempts.begin()
                                   : std::ranges::find(attempts, sizes.at(kernel), encoded_size);
  if (found == attempts.end()) {
    throw Error("{}: no assembly that the compiler wrote is that of its binary", kernel);
  }
  return *found;
}

/// ocloc runs in a folder of its own, where it writes everything.
class Invocation {
public:
  Invocation(const std::string& program, const std::string& gpu)
      : command_{program,   "compile", "-device",          gpu, "-file", "input",
                 "-output", "output",  "-output_no_suffix"} {}

  /// Returns what it printed on standard error.
  std::string run(std::string_view input, const std::vector<std::string>& arguments,
                  std::vector<std::string> environment = {}) {
    write_file(folder_ / "input", input);
    command_.insert(command_.end(), arguments.begin(), arguments.end());
    environment.insert(environment.end(), {"IGC_DumpToCustomDir=.", "IGC_EnableVISAOutput=1"});
    return run_checked(command_, {.environment = environment, .folder = folder_.path()}).errors;
  }

  [[nodiscard]] Compiled results() const {
    Compiled compiled;
    std::map<std::string, std::vector<std::string>> attempts;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder_.path()), {})) {
      if (file.extension() == ".asm") {
        std::string listing = read_file(file);
        attempts[std::string(directive(listing, "kernel"))].push_back(std::move(listing));
      } else if (file.filename() == "output.bin" || file.filename() == "output") {
        compiled.binary = read_file(file);
      }
    }
    attempts.erase(std::string(symbol_table));
    for (auto& [kernel, listings] : attempts) {
      compiled.listings[kernel] = std::move(attempt_in(compiled.binary, kernel, listings));
    }
    return compiled;
  }

private:
  TemporaryFolder folder_;
  std::vector<std::string> command_;
};

std::string ocloc_version(const std::string& program) {
  const TemporaryFolder folder;
  run_checked({program, "query", "OCL_DRIVER_VERSION"}, {.folder = folder.path()});
  const std::string text = read_file(folder / "OCL_DRIVER_VERSION");
  return text.substr(0, text.find_first_not_of("0123456789."));
}

/// IGC is a library of its own, whose version ocloc does not report. Its file's name has it, and
/// the dynamic loader's log has the file.
std::string igc_version(const std::string& loader_log) {
  std::smatch library;
  std::smatch version;
  std::error_code unknown;
  std::regex_search(loader_log, library, std::regex(R"(calling init: (.*/libigc\.so.*))"));
  const std::string name = fs::canonical(library.str(1), unknown).filename();
  if (name.ends_with(".1.0.1")) {
    return "1.0"; // Many releases of IGC 1.0, such as 1.0.12504, share this file name.
  }
  return std::regex_search(name, version, std::regex(R"(\d+\.\d+\.\d+)")) ? version.str()
                                                                          : "of unknown version";
}

std::string choose_program(const fs::path& given) {
  const fs::path program = given.empty() ? find_program("BIF_OCLOC", BIF_OCLOC) : given.string();
  return program.has_parent_path() ? fs::absolute(program) : program;
}

} // namespace

Compiler::Compiler(std::string_view gpu, const fs::path& ocloc)
    : program_(choose_program(ocloc)), gpu_(gpu.empty() ? usual_gpu : gpu) {
  const std::string driver = naming_errors(
      "Intel's offline compiler is needed (ci/install-igc sets it up, and --ocloc names another)",
      [&] { return ocloc_version(program_); });
  Invocation invocation(program_, gpu_);
  const TemporaryFolder logs;
  naming_errors(fmt::format("ocloc {} cannot compile for the GPU '{}'", driver, gpu_), [&] {
    return invocation.run(probe, {},
                          {"LD_DEBUG=libs", "LD_DEBUG_OUTPUT=" + (logs / "log").string()});
  });
  std::string log;
  for (const fs::path& file : fs::directory_iterator(logs.path())) {
    log += read_file(file);
  }
  version_ = fmt::format("IGC {}, ocloc {}", igc_version(log), driver);

  const Compiled compiled = invocation.results();
  if (!compiled.binary.starts_with("\177ELF") || compiled.listings.size() != 1) {
    throw Error("'{}' is not one GPU to ocloc {}; name a single device, such as bmg", gpu_, driver);
  }
  const auto& [kernel, listing] = *compiled.listings.begin();
  const std::string_view platform = directive(listing, "platform");
  has_f64_ = kernel == "with_double";
  is_interpreted_ = compiled.binary.find(".ze_info") != std::string::npos &&
                    (platform.starts_with("PVC") || platform == "XE2");
}

Compiled Compiler::compile(std::string_view spirv, const std::string& options) const {
  Invocation invocation(program_, gpu_);
  naming_errors(fmt::format("{}, {}", gpu_, version_),
                [&] { return invocation.run(spirv, {"-spirv_input", "-options", options}); });
  return invocation.results();
}

} // namespace bif::xe
