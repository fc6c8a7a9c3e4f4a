#include "tests/device/calls.h"
#include "tools/core/support/parallel.h"

#include <cmath>

namespace bif::test {
namespace {

using namespace device;
using catalogue::Overload;
using catalogue::Scalar;
using testing::ElementsAre;
using testing::HasSubstr;

const Variant for_gpu = {{.target = Target::intel_gpu}};

class Kernels : public testing::TestWithParam<const char*> {
protected:
  std::unique_ptr<Executor> executor_ = open_executor(GetParam());
};

TEST_P(Kernels, SecondResultsArriveFromEveryWidthAndAddressSpace) {
  std::vector<const Overload*> chosen;
  for (const Overload& each : catalogue::overloads(*catalogue::find_function("frexp"))) {
    if (each.result.scalar == Scalar::f32 && executor_->supports(each, {})) {
      chosen.push_back(&each);
    }
  }
  ASSERT_EQ(chosen.size(), 24U);
  const auto batch = executor_->load(chosen, {});
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    constexpr std::size_t calls = 131;
    const std::size_t lanes = calls * chosen[index]->result.width;
    std::vector<float> xs = spread<float>(-1000, 1000, lanes);
    std::vector<float> fractions(lanes + 1, 7);
    std::vector<int> exponents(lanes + 1, 99);
    auto expected = std::pair(fractions, exponents);
    for (std::size_t i = 0; i < lanes; ++i) {
      expected.first[i] = std::frexp(xs[i], &expected.second[i]);
    }
    batch->run(index, calls, std::array{bytes(xs), bytes(exponents)}, bytes(fractions));
    EXPECT_EQ(std::pair(fractions, exponents), expected) << chosen[index]->symbol;
  }
}

// The generic exp uses only exact primitives, so its bits identify it.
TEST_P(Kernels, OurCodeRunsUnlessTheDriversIsAskedFor) {
  const auto xs = spread<float>(-80, 80, 4000);
  const auto ours = evaluate(*open_executor("host"), "exp_f32", {}, xs);
  EXPECT_EQ(evaluate(*executor_, "exp_f32", {}, xs), ours);
  const auto theirs = evaluate(*executor_, "exp_f32", {{}, true}, xs);
  EXPECT_NE(theirs, ours);
  EXPECT_THAT(theirs, testing::Pointwise(testing::FloatEq(), ours));
}

TEST_P(Kernels, EachTierRunsItsOwnCode) {
  const auto xs = spread<double>(-80, 80, 500);
  for (const char* name : {"exp_ha_f64", "exp_ep_f64"}) {
    EXPECT_EQ(evaluate(*executor_, name, {}, xs), evaluate(*open_executor("host"), name, {}, xs));
  }
  EXPECT_NE(evaluate(*executor_, "exp_ep_f64", {}, xs), evaluate(*executor_, "exp_f64", {}, xs));
}

TEST_P(Kernels, ThreadsMayLoadAndRunAtOnce) {
  parallel_for(4, [&](std::size_t i) {
    const auto x = static_cast<float>(i);
    EXPECT_THAT(evaluate<float>(*executor_, "round_f32", {}, {x + 0.5F}), ElementsAre(x + 1));
  });
}

INSTANTIATE_TEST_SUITE_P(Runtimes, Kernels, testing::Values("intel-cpu", "pocl"));

TEST(Executor, ShortArraysAreRefused) {
  for (const char* device : {"intel-cpu", "host"}) {
    const auto batch = load(*open_executor(device), "exp_f32", {});
    std::vector<float> values(3);
    EXPECT_THAT(error_of([&] { batch->run(0, 4, std::array{bytes(values)}, bytes(values)); }),
                HasSubstr("too short for 4 calls"));
  }
}

TEST(Executor, DriversHaveNoTiersOrSpecialFunctions) {
  const auto executor = open_executor("intel-cpu");
  for (const char* name : {"exp_ha_f32", "j0_f32"}) {
    EXPECT_TRUE(executor->supports(overload(name), {}));
    EXPECT_FALSE(executor->supports(overload(name), {{}, true}));
  }
}

TEST(Host, PushingAPrimitiveMovesEveryThreadsResults) {
  const auto batch = load(*open_executor("host"), "exp2_f32", for_gpu);
  const auto xs = spread<float>(0.1, 0.9, 100'000);
  const auto pushed = [&](float push) {
    ErrorModel model;
    model.push[host::exp2] = push;
    batch->set_model(model);
    return evaluate(*batch, xs);
  };
  const auto low = pushed(-1);
  EXPECT_TRUE(std::ranges::equal(low, pushed(1), std::less()));
}

TEST(Host, NamesOnlyThePrimitivesThatMatter) {
  auto xs = spread<float>(-10, 10, 100);
  const auto sensitivities = [&](const Variant& variant) {
    return load(*open_executor("host"), "exp2_f32", variant)
        ->sensitive_to(0, xs.size(), std::array{bytes(xs)});
  };
  EXPECT_THAT(sensitivities(for_gpu), ElementsAre(host::exp2));
  EXPECT_THAT(sensitivities({}), ElementsAre());
}

TEST(Host, FlushesOnlyWhileAFlushingVariantRuns) {
  const auto host = open_executor("host");
  EXPECT_THAT(evaluate<float>(*host, "exp2_f32", {{.flush_denormals = true}}, {-140}),
              ElementsAre(0));
  EXPECT_GT(evaluate<float>(*host, "exp2_f32", {}, {-140}).front(), 0);
}

} // namespace
} // namespace bif::test
