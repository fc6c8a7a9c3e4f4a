// No NVIDIA GPU is needed here: these read the PTX, and do not run it.
#include "tests/device/calls.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/device/ptx.h"
#include "tools/device/test_kernels.h"

#include <cstdlib>

namespace bif::test {
namespace {

using namespace device;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string source_of(std::string_view name) {
  return test_source(std::array{&overload(name)}, Module::Format::ptx);
}

TEST(Ptx, TheLibraryIsInlinedAndUsesTheApproximateInstructions) {
  EXPECT_THAT(compile_ptx(source_of("exp2_v4f32"), {}),
              AllOf(HasSubstr(".entry test"), HasSubstr("ex2.approx"), Not(HasSubstr("call"))));
}

TEST(Ptx, TheFlagsChooseTheVariant) {
  const std::string source = source_of("sin_f32");
  EXPECT_THAT(compile_ptx(source, {.relaxed = true}), HasSubstr("sin.approx"));
  EXPECT_THAT(compile_ptx(source, {}), Not(HasSubstr("sin.approx")));
  EXPECT_THAT(compile_ptx(source, {.flush_denormals = true}), HasSubstr("fma.rn.ftz.f32"));
}

TEST(Ptx, APreparedFolderServesWhatWasPreparedAndNothingElse) {
  const TemporaryFolder folder;
  run_checked({BIF_PROGRAM, "prepare", "conform", "--function", "exp2", "-o", folder.path()});
  const std::string source =
      test_source(ptx_overloads(*catalogue::find_function("exp2")), Module::Format::ptx);
  setenv("BIF_PTX_FOLDER", folder.path().c_str(), 1);
  setenv("BIF_CLANG", "false", 1);
  EXPECT_THAT(make_ptx(source, {}), HasSubstr("exp2_ha_v16f64"));
  EXPECT_THAT(error_of([&] { make_ptx(source, {.relaxed = true}); }), HasSubstr("bif prepare"));
  unsetenv("BIF_PTX_FOLDER");
  unsetenv("BIF_CLANG");
}

} // namespace
} // namespace bif::test
