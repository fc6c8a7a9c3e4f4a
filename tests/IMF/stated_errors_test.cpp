// A kernel's opening comment states its worst errors, in the form that docs/architecture.md gives.
// These tests repeat each on the host, so that a change to the kernel cannot leave it stale.
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/core/support/text.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <regex>
#include <set>

namespace bif {
namespace {

namespace fs = std::filesystem;

struct StatedError {
  std::string type;
  double ulps;
  std::vector<std::string> command;
};

/// On one line, without the slashes.
std::string opening_comment(const fs::path& file) {
  const std::string text = read_file(file);
  return std::regex_replace(text.substr(0, text.find("#pragma once")), std::regex("\n// *"), " ");
}

std::vector<StatedError> stated_errors(const std::string& comment) {
  static const std::regex form(R"(Worst (float|double) error: ([\d.]+) ULP in (\w+)\(([^)]+)\); )"
                               R"((?:exhaustive|sampled), modelled \(([\w-]+), ([^)]+)\))");
  std::vector<StatedError> errors;
  for (std::sregex_iterator it(comment.begin(), comment.end(), form), end; it != end; ++it) {
    const std::smatch& match = *it;
    std::vector<std::string> command = {
        BIF_PROGRAM, "eval",    "--device", "host",   "--target",
        match[5],    "--model", match[6],   match[3], match[1] == "float" ? "f32" : "f64"};
    for (std::string argument : split_words(match.str(4))) {
      if (argument.ends_with(',')) {
        argument.pop_back();
      }
      command.push_back(argument);
    }
    errors.push_back({match[1], std::stod(match[2]), command});
  }
  return errors;
}

/// The headers that the builtins take their approximate kernels from.
std::set<fs::path> kernel_files() {
  static const std::regex include(
      R"re(#include "(IMF/(?!Core/|Exact/)[^"]+|BiF/Geometric/geometric\.h)")re");
  const fs::path root = BIF_SOURCE_DIR;
  std::set<fs::path> files;
  for (const fs::path& unit : fs::recursive_directory_iterator(root / "BiF")) {
    const std::string text = unit.extension() == ".cpp" ? read_file(unit) : "";
    for (std::sregex_iterator it(text.begin(), text.end(), include), end; it != end; ++it) {
      files.insert(root / it->str(1));
    }
  }
  return files;
}

TEST(StatedErrors, EveryKernelStatesOneInFloatAndOneInDouble) {
  using testing::Field;
  const std::set<fs::path> files = kernel_files();
  ASSERT_FALSE(files.empty());
  for (const fs::path& file : files) {
    EXPECT_THAT(stated_errors(opening_comment(file)),
                testing::ElementsAre(Field(&StatedError::type, "float"),
                                     Field(&StatedError::type, "double")))
        << file;
  }
}

TEST(StatedErrors, EachIsTheErrorAtItsInput) {
  const std::regex error_line(R"(\nerror +([\d.]+))");
  for (const fs::path& file : kernel_files()) {
    for (const StatedError& stated : stated_errors(opening_comment(file))) {
      const std::string output = run_checked(stated.command).output;
      std::smatch measured;
      ASSERT_TRUE(std::regex_search(output, measured, error_line)) << output;
      // The host's processor may differ, but its arithmetic is IEEE 754's, so every digit holds.
      EXPECT_EQ(std::stod(measured[1]), stated.ulps) << file << '\n' << output;
    }
  }
}

} // namespace
} // namespace bif
