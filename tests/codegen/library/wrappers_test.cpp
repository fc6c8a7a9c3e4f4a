// The wrappers are instances of a few templates, so a builtin of each shape stands for the rest.

#include "tests/support.h"
#include "tools/device/modules.h"
#include "tools/device/test_kernels.h"
#include "tools/device/xe/ocloc.h"
#include "tools/verify/measure/listing.h"

#include <gtest/gtest.h>

namespace bif {
namespace {

void expect_no_private_memory(std::string_view gpu, std::initializer_list<std::string_view> names) {
  std::vector<const catalogue::Overload*> overloads;
  for (const std::string_view name : names) {
    overloads.push_back(&test::overload(name));
  }
  const auto format = device::Module::Format::spirv;
  const device::Module module =
      device::make_module(format, device::test_source(overloads, format),
                          {.options = {.target = Target::intel_gpu, .link_primitives = true}});
  const auto kernels = xe::Compiler(gpu).compile(module.contents, module.build_options).listings;
  ASSERT_EQ(kernels.size(), overloads.size());
  for (const auto& [name, listing] : kernels) {
    EXPECT_EQ(measure::code_size(listing).private_bytes, 0) << name << " on " << gpu;
  }
}

TEST(Wrappers, KeepVectorsOutOfPrivateMemoryOnIntelGpus) {
  for (const char* gpu : {"tgllp", "acm-g10", "pvc", "bmg"}) {
    expect_no_private_memory(gpu, {"exp_v3f32", "exp_v8f16", "pown_v16f32_v16i32", "ilogb_v16f32",
                                   "frexp_v16f32_p0v16i32", "sincos_v16f16_p0v16f16",
                                   "sincos_v8f32_p4v8f32", "sincos_v3f32_p3v3f32",
                                   "remquo_v8f32_v8f32_p1v8i32", "select_v16i8_v16i8_v16i8",
                                   "shuffle_v16i8_v4i8", "shuffle2_v16f32_v16f32_v16i32"});
  }
  expect_no_private_memory("pvc", {"exp_v16f64", "modf_v16f64_p0v16f64", "shuffle_v16f64_v16i64"});
}

} // namespace
} // namespace bif
