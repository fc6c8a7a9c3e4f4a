// How the commands choose the interpreter, its GPU and its compiler.
#include "tools/core/support/process.h"

#include <gmock/gmock.h>

namespace bif {
namespace {

using testing::HasSubstr;

ProcessResult eval(std::vector<std::string> options) {
  options.insert(options.begin(), {BIF_PROGRAM, "eval", "exp", "f64", "1"});
  return run_process(options);
}

TEST(XeCommand, NamesTheGpuAndTheCompiler) {
  const ProcessResult result = eval({"--device", "xe", "--gpu", "lnl-m"});
  EXPECT_EQ(result.status, 0) << result.errors;
  EXPECT_THAT(result.output,
              testing::ContainsRegex(R"(xe:lnl-m .*IGC [0-9]+\.[0-9]+\.[0-9]+, ocloc)"));
  EXPECT_THAT(result.output, HasSubstr("got       0x1.5bf0a8b14576"));
}

TEST(XeCommand, SaysWhyItCannotRun) {
  const std::pair<std::vector<std::string>, const char*> cases[] = {
      {{"--device", "xe", "--gpu", "voodoo"}, "cannot compile for the GPU 'voodoo'"},
      {{"--device", "xe", "--gpu", "bmg,pvc"}, "name a single device"},
      {{"--device", "xe", "--gpu", "acm-g10"}, "xe cannot run the code for acm-g10"},
      {{"--device", "xe", "--ocloc", "/absent/ocloc"}, "cannot run /absent/ocloc"},
      {{"--device", "xe:pvc", "--gpu", "bmg"}, "name different GPUs"},
      {{"--device", "host", "--gpu", "bmg"}, "need --device xe"}};
  for (const auto& [options, message] : cases) {
    const ProcessResult result = eval(options);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr(message));
  }
}

} // namespace
} // namespace bif
