// The Level Zero back end, through the real loader and its validation layer, on the test driver.
#include "tests/device/calls.h"
#include "tests/device/level_zero/driver.h"
#include "tools/device/level_zero_api.h"
#include "tools/device/modules.h"

#include <dlfcn.h>

#include <cstdlib>

namespace bif::test {
namespace {

using namespace device;
using testing::HasSubstr;

class LevelZero : public testing::Test {
protected:
  static void SetUpTestSuite() {
    setenv("ZE_ENABLE_ALT_DRIVERS", BIF_TEST_DRIVER, 1);
    setenv("ZE_ENABLE_VALIDATION_LAYER", "1", 1);
    setenv("ZE_ENABLE_PARAMETER_VALIDATION", "1", 1);
  }

  /// Whatever went wrong, the back end has released all that it made.
  void TearDown() override {
    unsetenv(fault_variable);
    void* driver = dlopen(BIF_TEST_DRIVER, RTLD_NOW);
    ASSERT_NE(driver, nullptr);
    const auto live_objects =
        reinterpret_cast<decltype(&bif_test_live_objects)>(dlsym(driver, "bif_test_live_objects"));
    EXPECT_EQ(live_objects(), 0);
  }

  static void inject(const char* fault) { setenv(fault_variable, fault, 1); }

  static void run_exp() { evaluate<float>(*open_executor("level-zero"), "exp_f32", {}, {1.0F}); }
};

TEST_F(LevelZero, AGpuIsListedFirstAndIsTheDefault) {
  const DeviceInfo first = list_devices().front();
  EXPECT_EQ(first.api, "level-zero");
  EXPECT_EQ(first.target, Target::intel_gpu);
  EXPECT_EQ(open_device()->info().name, "Test driver on the CPU runtime");
}

TEST_F(LevelZero, ADeviceThatIsNoGpuIsNotTheDefault) {
  inject("accelerator");
  EXPECT_EQ(open_device()->info().id, "intel-cpu");
}

TEST_F(LevelZero, TheValidationLayerIsOn) {
  const auto device = open_device("level-zero");
  // The driver itself would accept this.
  EXPECT_EQ(BIF_ZE(zeKernelDestroy)(nullptr), ZE_RESULT_ERROR_INVALID_NULL_HANDLE);
}

TEST_F(LevelZero, BuiltinsGiveTheSameBitsAsThroughOpenCl) {
  const std::vector<float> xs = spread<float>(-20, 20, 1200);
  const Variant variant = {{.target = Target::intel_gpu}};
  for (const char* name : {"exp_f32", "cbrt_v3f32"}) {
    EXPECT_EQ(evaluate(*open_executor("level-zero"), name, variant, xs),
              evaluate(*open_executor("intel-cpu"), name, variant, xs));
  }
}

TEST_F(LevelZero, RepeatsShareTheirArrays) {
  const auto program = build_source(
      *open_device(), "kernel void add(global int* a, long n) { a[get_global_id(0)] += n; }", {});
  std::vector<int> values(96, 1);
  const std::int64_t step = 5;
  const auto times =
      program->run({"add", 96, {Argument::in_out(values), Argument::value(step)}, 0, 3});
  EXPECT_EQ(times.size(), 3U);
  EXPECT_EQ(values, std::vector<int>(96, 16));
}

TEST_F(LevelZero, MissingTypesAndSubnormalsAreRespected) {
  inject("small");
  const auto executor = open_executor();
  EXPECT_TRUE(executor->info().flushes(catalogue::Scalar::f32));
  EXPECT_TRUE(executor->supports(overload("exp_f16"), {}));
  EXPECT_FALSE(executor->supports(overload("exp_f64"), {}));
}

TEST_F(LevelZero, AFailedBuildReportsTheLog) {
  inject("build");
  EXPECT_THAT(error_of(run_exp),
              HasSubstr("could not build the module:\nthe test driver was told"));
}

TEST_F(LevelZero, AFailedContextIsReported) {
  inject("context");
  EXPECT_THAT(error_of(run_exp), HasSubstr("level-zero: opening it: out of memory"));
}

TEST_F(LevelZero, AFailedAllocationNamesTheKernel) {
  inject("allocation");
  EXPECT_THAT(error_of(run_exp), HasSubstr("exp_f32: out of memory"));
}

TEST_F(LevelZero, ALostDeviceIsReportedAndGivesNoResults) {
  inject("lost");
  EXPECT_THAT(error_of(run_exp), HasSubstr("exp_f32: the device was lost"));
}

} // namespace
} // namespace bif::test
