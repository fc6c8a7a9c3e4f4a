#include "tests/device/calls.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/device/modules.h"

namespace bif::test {
namespace {

using namespace device;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view add_kernel =
    "kernel void add(global int* a, global const int* b, int n) {"
    "  a[get_global_id(0)] += b[get_global_id(0)] * n; }";

TEST(Devices, BothCpuRuntimesAreFoundWithNoEnvironment) {
  EXPECT_THAT(run_checked({"env", "-i", BIF_PROGRAM, "devices"}, {.folder = "/"}).output,
              AllOf(HasSubstr("\nintel-cpu "), HasSubstr("\npocl "), HasSubstr("\nhost ")));
}

TEST(Devices, WithNoDriverTheErrorSaysHowToGetOne) {
  const TemporaryFolder empty;
  const ProcessResult result =
      run_process({"env", "-i", "OCL_ICD_VENDORS=" + empty.path().string(),
                   "ZE_ENABLE_ALT_DRIVERS=none", BIF_PROGRAM, "bench", "--function", "exp"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("Install a CPU runtime"));
}

TEST(Devices, ADriverThatCannotBeLoadedHidesNoOther) {
  EXPECT_THAT(
      run_checked({"env", "OCL_ICD_FILENAMES=missing.so:libm.so.6", BIF_PROGRAM, "devices"}).output,
      HasSubstr("\nintel-cpu "));
}

TEST(Devices, TheVendorsVariableMayNameOneFile) {
  const TemporaryFolder folder;
  write_file(folder / "pocl.icd", "libpocl.so.2\n");
  const std::string variable = "OCL_ICD_VENDORS=" + (folder / "pocl.icd").string();
  EXPECT_THAT(run_checked({BIF_PROGRAM, "devices"}, {.environment = {variable}}).output,
              AllOf(HasSubstr("\npocl "), Not(HasSubstr("\nintel-cpu "))));
}

TEST(Devices, AnUnknownNameListsTheDevices) {
  EXPECT_THAT(error_of([] { open_executor("abacus"); }),
              AllOf(HasSubstr("'abacus'"), HasSubstr("intel-cpu: "), HasSubstr("pocl: ")));
}

TEST(Devices, ADeviceAnswersToItsName) {
  const DeviceInfo pocl = open_device("pocl")->info();
  EXPECT_EQ(open_device(pocl.name)->info().id, "pocl");
}

TEST(Devices, ATargetThatTheDeviceCannotRunIsRefused) {
  EXPECT_THAT(
      error_of([] { load(*open_executor("pocl"), "exp_f32", {{.target = Target::nvptx}}); }),
      HasSubstr("use --target generic"));
}

class OpenCl : public testing::TestWithParam<const char*> {
protected:
  std::unique_ptr<Device> device_ = open_device(GetParam());
};

TEST_P(OpenCl, ArraysAtAnyAlignmentTravelBothWays) {
  const auto program = build_source(*device_, add_kernel, {});
  device_.reset();
  std::vector<int> sums(103, 1);
  const std::vector<int> terms(101, 2);
  const std::span inner = std::span(sums).subspan(1, 101);
  const int factor = 3;
  const auto seconds =
      program->run({"add",
                    101,
                    {Argument::in_out(inner), Argument::input(terms), Argument::value(factor)},
                    0,
                    2});
  EXPECT_EQ(seconds.size(), 2U);
  EXPECT_THAT(inner, testing::Each(13));
  EXPECT_EQ(sums.front() + sums.back(), 2);
}

TEST_P(OpenCl, AFailedBuildReportsTheLog) {
  const Module module = {Module::Format::source, "kernel void k() { undeclared_thing; }"};
  EXPECT_THAT(error_of([&] { device_->build(module); }), HasSubstr("undeclared_thing"));
}

TEST_P(OpenCl, AWrongLaunchNamesTheKernelAndTheCause) {
  const auto program = build_source(*device_, add_kernel, {});
  EXPECT_THAT(error_of([&] { program->run({"subtract"}); }),
              HasSubstr("running subtract: the module has no such kernel"));
  EXPECT_THAT(error_of([&] { program->run({"add"}); }), HasSubstr("arguments do not fit"));
}

INSTANTIATE_TEST_SUITE_P(Runtimes, OpenCl, testing::Values("intel-cpu", "pocl"));

TEST(Modules, ABuiltinLeftToTheDriverIsAnError) {
  const Module unlinked =
      make_module(Module::Format::spirv, "kernel void k(global float* a) { *a = floor(exp(*a)); }",
                  {.options = {}, .driver_builtins = true});
  const auto check = [&](const Options& options) {
    return error_of([&] { require_ours(std::as_bytes(std::span(unlinked.contents)), options); });
  };
  EXPECT_THAT(check({}), AllOf(HasSubstr("exp"), Not(HasSubstr("floor"))));
  EXPECT_THAT(check({.link_primitives = true}), HasSubstr("exp, floor"));
}

} // namespace
} // namespace bif::test
