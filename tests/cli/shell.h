// Runs `bif` as a user does: from a shell, in a folder of the test's own.
#pragma once

#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

#include <gmock/gmock.h>

namespace bif::test {

class Shell : public testing::Test {
protected:
  Shell() {
    std::filesystem::create_directory(folder_ / "tmp");
    write("k.cl", "kernel void k(global float* x) { *x = sin(*x); }\n");
  }

  /// In the script, `bif` is the program and $TESTS the tests' sources. A hang ends with status
  /// 124.
  ProcessResult run(const std::string& script) {
    const std::string path = std::filesystem::path(BIF_PROGRAM).parent_path();
    return run_process({"timeout", "120", "/bin/sh", "-c", script},
                       {.environment = {"PATH=" + path + ":/usr/bin:/bin", "TESTS=" BIF_TESTS,
                                        "TMPDIR=" + (folder_ / "tmp").string()},
                        .folder = folder_.path()});
  }

  /// Expects success, and gives what was printed.
  std::string output(const std::string& script) {
    const ProcessResult result = run(script);
    EXPECT_EQ(result.status, 0) << script << '\n' << result.errors;
    return result.output;
  }

  /// Expects exit 2, and gives the message.
  std::string refusal(const std::string& script) {
    const ProcessResult result = run(script);
    EXPECT_EQ(result.status, 2) << script;
    return result.errors;
  }

  void write(const std::string& name, std::string_view text) { write_file(folder_ / name, text); }
  std::string read(const std::string& name) { return read_file(folder_ / name); }

  TemporaryFolder folder_;
};

} // namespace bif::test
