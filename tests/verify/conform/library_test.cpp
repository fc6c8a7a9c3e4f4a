// The conformance run of the whole library, on every device that a test machine has.
#include "tests/verify/conform/support.h"
#include "tools/device/devices.h"
#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/values.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace bif::conform {
namespace {

using catalogue::Group;
using catalogue::Scalar;
using enum Group;

struct Slice {
  const char* name;
  std::vector<Group> groups;
  std::vector<Scalar> types = {};
};

const std::vector<Slice> lane_wise = {
    {"math_f16", {math}, {Scalar::f16}}, {"math_f32", {math}, {Scalar::f32}},
    {"math_f64", {math}, {Scalar::f64}}, {"half_and_native", {half, native}},
    {"special", {special, adapter}},     {"common_and_geometric", {common, geometric}}};
const std::vector<Slice> others = {
    {"integer", {integer}}, {"relational", {relational}}, {"memory", {memory}}};

class Library : public testing::TestWithParam<Slice> {
protected:
  Library() {
    request.groups = GetParam().groups;
    request.types = GetParam().types;
  }

  /// `lacks` is a type for which the device may skip rows.
  void expect_pass(std::string_view device, Scalar lacks = Scalar::none) const {
    const auto executor = device::open_executor(device);
    Report report = run_whole(request, *executor);
    EXPECT_TRUE(std::ranges::any_of(report.results, has_run) ||
                request.types == std::vector{lacks});
    std::erase_if(report.results, [&](const Result& result) {
      const bool may_skip = result.type == lacks || device == "host";
      return result.failures == 0 && (has_run(result) || may_skip);
    });
    EXPECT_TRUE(report.results.empty()) << to_table(report);
  }

  Request request;
};

class Arithmetic : public Library {};

TEST_P(Library, ConformsOnIntelsCpuRuntime) {
  expect_pass("intel-cpu");
}

// The other widths are the same wrappers that the other runtime has run.
TEST_P(Library, ConformsOnPocl) {
  request.widths = {GetParam().groups == std::vector{memory} ? 3 : 1};
  request.modes = {Mode::precise};
  request.accuracies = {Accuracy::la, Accuracy::cr};
  expect_pass("pocl", Scalar::f16);
}

TEST_P(Library, ConformsOnXe) {
  request.effort.samples = 1024;
  expect_pass("xe");
}

TEST_P(Library, ConformsOnXeForPonteVecchio) {
  request.widths = {GetParam().groups == std::vector{memory} ? 3 : 1};
  request.modes = {Mode::precise};
  request.effort.samples = 256;
  expect_pass("xe:pvc");
}

TEST_P(Arithmetic, ConformsUnderTheErrorModelOfBothTargets) {
  request.targets = {Target::generic, Target::intel_gpu};
  expect_pass("host");
}

const auto slice_name = [](const auto& test) { return test.param.name; };
INSTANTIATE_TEST_SUITE_P(Floating, Library, testing::ValuesIn(lane_wise), slice_name);
INSTANTIATE_TEST_SUITE_P(Other, Library, testing::ValuesIn(others), slice_name);
INSTANTIATE_TEST_SUITE_P(, Arithmetic, testing::ValuesIn(lane_wise), slice_name);

void expect_known_hard_cases_pass(std::string_view device, Target target) {
  const auto executor = device::open_executor(device);
  for (const auto& row : read_rows("known-hard.tsv")) {
    const catalogue::Overload& overload = scalar_overload(row[0], row[1]);
    Effort effort;
    effort.arguments = split_words(row[2]);
    const Call call =
        *evaluate(overload, variant_of(target, Mode::precise), *executor, effort).worst;
    EXPECT_EQ(call.reason, "") << row[0] << ' ' << row[2] << " gave " << call.got;
    const Scalar type = overload.result.scalar;
    EXPECT_EQ(split_words(call.expected).front(), to_text(type, parse_lane(type, row[3])));
  }
}

TEST(KnownHardCases, PassOnIntelsCpuRuntime) {
  expect_known_hard_cases_pass("intel-cpu", Target::generic);
}

TEST(KnownHardCases, PassOnXe) {
  expect_known_hard_cases_pass("xe", Target::intel_gpu);
}

TEST(KnownHardCases, PassUnderTheErrorModel) {
  expect_known_hard_cases_pass("host", Target::generic);
  expect_known_hard_cases_pass("host", Target::intel_gpu);
}

} // namespace
} // namespace bif::conform
