// A driver rewrites a builtin together with the code round it. The conformance kernels have none,
// so these calls stand among a user's arithmetic, on constants, and in both modes of contraction.
#include "tests/device/calls.h"
#include "tools/measure/counted_module.h"

#include <fmt/format.h>

#include <cmath>

namespace bif::test {
namespace {

using device::Argument;

/// Each is right to its last bits only if its two-word steps and exact products survive.
constexpr const char* calls[] = {
    "exp(x)",     "sin(x)",           "tan(x)",    "log(x)",  "pow(x, y)", "pow(2.5f * (T)1, y)",
    "fmod(x, y)", "fmod(x, (T)0.3f)", "tgamma(y)", "erfc(y)", "sinpi(x)",  "round(x)"};
constexpr std::size_t items = 64;
constexpr std::size_t steps = 3;

/// The arguments are products, a product and a sum, loop invariants, and constants that appear only
/// when a loop is unrolled. They are exact however the driver orders them.
constexpr const char* contexts[] = {"T x = a[i] * b[i], y = b[i] * (T)3;",
                                    "T x = a[i] * b[i] + k, y = b[i] + k;", "T x = a[0], y = b[k];",
                                    "T x = (T)97.25f * (k + 1), y = k + (T)0.75f;"};

std::string source(std::string_view type) {
  std::string text = fmt::format("#pragma OPENCL FP_CONTRACT OFF\ntypedef {} T;\n", type);
  for (std::size_t n = 0; n < std::size(contexts); ++n) {
    text += fmt::format("kernel void context{}(global T* a, global T* b, global T* out) {{\n"
                        "  size_t i = get_global_id(0);\n  out += i * {};\n"
                        "#pragma unroll\n  for (int k = 0; k < {}; ++k) {{\n    {}\n",
                        n, steps * std::size(calls), steps, contexts[n]);
    for (const char* call : calls) {
      text += fmt::format("    *out++ = {};\n", call);
    }
    text += "  }\n}\n";
  }
  return text;
}

template <class T>
std::vector<T> results(device::Device& xe, const device::Module& module) {
  std::vector<T> a(items);
  std::vector<T> b(items);
  for (std::size_t i = 0; i < items; ++i) {
    a[i] = 0.375 * static_cast<double>(i + 1);
    b[i] = 0.25 + 0.0625 * static_cast<double>(i * 7 % 41);
  }
  const auto program = xe.build(module);
  std::vector<T> all;
  for (std::size_t n = 0; n < std::size(contexts); ++n) {
    std::vector<T> out(items * steps * std::size(calls));
    program->run({fmt::format("context{}", n),
                  items,
                  {Argument::input(a), Argument::input(b), Argument::in_out(out)}});
    all.insert(all.end(), out.begin(), out.end());
  }
  return all;
}

template <class T>
void expect_same_results(std::string_view type, bool contracts) {
  const auto xe = device::open_device("xe");
  const device::Variant variant = {{.target = Target::intel_gpu}};
  // The translator gives these kernels the mode ContractionOff, which a counted module lacks.
  device::Module module = contracts
                              ? measure::counted_module(source(type), variant)
                              : make_module(device::Module::Format::spirv, source(type), variant);
  const std::vector<T> expected = results<T>(*xe, module);
  for (const char* options : {"-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations",
                              "-cl-unsafe-math-optimizations -cl-fast-relaxed-math"}) {
    module.build_options = options;
    const std::vector<T> got = results<T>(*xe, module);
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < got.size() && wrong < 5; ++i) {
      // A kernel may leave a step free to fuse, which moves the last bit.
      const T tolerance = 2 * std::numeric_limits<T>::epsilon() * std::fabs(expected[i]);
      if (std::isnormal(expected[i]) && !(std::fabs(got[i] - expected[i]) <= tolerance)) {
        ++wrong;
        ADD_FAILURE() << fmt::format(
            "{} after `{}` under {}: {} for {}", calls[i % std::size(calls)],
            contexts[i / (got.size() / std::size(contexts))], options, got[i], expected[i]);
      }
    }
  }
}

class Context : public testing::TestWithParam<bool> {};

TEST_P(Context, ChangesNoFloatResultUnderFastMath) {
  expect_same_results<float>("float", GetParam());
}

TEST_P(Context, ChangesNoDoubleResultUnderFastMath) {
  expect_same_results<double>("double", GetParam());
}

INSTANTIATE_TEST_SUITE_P(, Context, testing::Bool(), [](const auto& test) {
  return test.param ? "contraction_on" : "contraction_off";
});

} // namespace
} // namespace bif::test
