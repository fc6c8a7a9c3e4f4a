// The generic target's speed on a CPU rests on how each runtime's compiler treats it. These tests
// read the code that the runtimes make, and time nothing.

#include "tests/device/calls.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/device/modules.h"
#include "tools/device/test_kernels.h"
#include "tools/device/xe/ocloc.h"
#include "tools/verify/measure/inputs.h"

#include <fmt/format.h>

#include <filesystem>

namespace bif::test {
namespace {

namespace fs = std::filesystem;
using measure::Inputs;
using measure::Purpose;
using testing::ContainsRegex;

constexpr const char* packed_fma = "vfmadd[0-9]+p[sd][^\n]*[yz]mm";

/// Runs one builtin on both sides. Ours is compiled first.
void bench(const std::string& device, const std::string& function, const std::string& width,
           const ProcessOptions& options) {
  run_checked({BIF_PROGRAM, "bench", "--device", device, "--function", function, "--type", "f32",
               "--width", width, "--kernel", "streaming", "--size", "small", "--inputs", "ordinary",
               "--samples", "1"},
              options);
}

std::string intel_assembly(const std::string& function, const std::string& width) {
  const TemporaryFolder folder;
  bench("intel-cpu", function, width, {{"CL_CONFIG_DUMP_ASM=True"}, folder.path()});
  for (const fs::path& file : fs::directory_iterator(folder.path())) {
    if (file.filename().string().find("_1_") != std::string::npos) {
      return read_file(file);
    }
  }
  throw Error("the runtime wrote no assembly");
}

/// Of a function that PoCL lacks, so that all the code is ours.
std::string pocl_assembly(const std::string& function, const std::string& width) {
  const TemporaryFolder folder;
  bench("pocl", function, width, {{"POCL_CACHE_DIR=" + folder.path().string()}});
  for (const fs::path& file : fs::recursive_directory_iterator(folder.path())) {
    if (file.extension() == ".so") {
      return run_checked({BIF_OBJDUMP, "-d", file}).output;
    }
  }
  throw Error("PoCL kept no kernel");
}

TEST(VectorCode, IntelsRuntimeVectorisesAndTestsTheMaskOfARarePath) {
  for (const char* function : {"exp", "log", "sin", "pow", "hypot"}) {
    for (const char* width : {"1", "16"}) {
      const std::string assembly = intel_assembly(function, width);
      EXPECT_THAT(assembly, ContainsRegex(packed_fma)) << function << " at width " << width;
      EXPECT_THAT(assembly, ContainsRegex("k(or)?test|vp?test[^mn]|movmsk"))
          << function << " at width " << width;
    }
  }
}

TEST(VectorCode, PoclVectorisesAKernelWithRarePaths) {
  for (const char* width : {"1", "16"}) {
    EXPECT_THAT(pocl_assembly("erfinv", width), ContainsRegex(packed_fma)) << "width " << width;
  }
}

TEST(VectorCode, IntelsGpuCompilerTakesTheWideFormsToo) {
  const std::array forms = {&overload("exp_v16f32"), &overload("pow_v8f32_v8f32"),
                            &overload("remainder_v8f64_v8f64"), &overload("sin_v8f32")};
  const auto format = device::Module::Format::spirv;
  const device::Module module = device::make_module(format, device::test_source(forms, format), {});
  EXPECT_EQ(xe::Compiler("pvc").compile(module.contents, module.build_options).listings.size(),
            forms.size());
}

/// Ordinary inputs with a wide one in every 23rd lane, so that some vectors have no rare lane.
std::vector<std::byte> mixed_inputs(const catalogue::Overload& scalar, std::size_t parameter,
                                    std::size_t lanes) {
  std::vector<std::byte> values =
      draw_inputs(scalar, parameter, Inputs::ordinary, Purpose::timing, lanes);
  const std::vector<std::byte> wide =
      draw_inputs(scalar, parameter, Inputs::wide, Purpose::timing, lanes);
  const std::size_t size = values.size() / lanes;
  for (std::size_t at = 0; at < values.size(); at += 23 * size) {
    std::copy_n(&wide[at], size, &values[at]);
  }
  return values;
}

TEST(VectorCode, EachLaneOfAWideFormHasTheScalarsBits) {
  constexpr std::size_t lanes = 1 << 14;
  const auto executor = device::open_executor("intel-cpu");
  // A shortcut, a table, a loop, and several rare paths in a row.
  for (const char* name : {"exp_{}f32", "sin_{}f64", "fmod_{0}f32_{0}f32", "pow_{0}f64_{0}f64",
                           "lgamma_{}f32", "remainder_{0}f64_{0}f64"}) {
    const auto at_width = [&](const char* prefix) {
      return &overload(fmt::format(fmt::runtime(name), prefix));
    };
    const std::array forms = {at_width(""), at_width("v8"), at_width("v16")};
    const auto batch = executor->load(forms, {});
    std::vector<std::vector<std::byte>> inputs(forms[0]->parameters.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      inputs[i] = mixed_inputs(*forms[0], i, lanes);
    }
    const std::vector<std::span<std::byte>> arguments(inputs.begin(), inputs.end());
    const auto results = [&](std::size_t form) {
      std::vector<std::byte> values(inputs.front().size());
      batch->run(form, lanes / forms[form]->result.width, arguments, values);
      return values;
    };
    EXPECT_TRUE(results(1) == results(0)) << forms[1]->symbol;
    EXPECT_TRUE(results(2) == results(0)) << forms[2]->symbol;
  }
}

} // namespace
} // namespace bif::test
