// A folder in which a test runs LLVM's programs on the shipped files.
#pragma once

#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

#include <gmock/gmock.h>

namespace bif {

class Workshop : public testing::Test {
protected:
  using Names = std::vector<std::string>;

  /// Paths in the build folder, in its lib folder, and in examples.
  static std::string built(std::string_view name);
  static std::string shipped(std::string_view name);
  static std::string example(std::string_view name);

  /// Runs in the folder, with LLVM's programs first on PATH.
  ProcessResult attempt(std::vector<std::string> command) const;
  /// The same, but it must succeed. Returns its output.
  std::string run(const std::vector<std::string>& command) const;

  void write(std::string_view name, std::string_view contents) const;

  /// What a bitcode file imports, apart from LLVM's intrinsics.
  Names undefined_in(const std::string& bitcode) const;
  Names exported_by(const std::string& bitcode) const;

  TemporaryFolder folder;
};

} // namespace bif
