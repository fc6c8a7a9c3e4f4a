// Kernels whose own functions Intel's CPU runtime gets wrong unless it inlines them.
#include "tests/link/support.h"
#include "tools/device/devices.h"
#include "tools/link/compiler/compile.h"

#include <fmt/format.h>

#include <cmath>

namespace bif::test {
namespace {

using namespace testing;

constexpr int items = 256;

std::unique_ptr<device::Program> build(const Words& module) {
  return device::open_device("intel-cpu")->build({.contents = bytes_of(module)});
}

int count_wrong(device::Program& program, const std::string& kernel, auto exact) {
  std::vector<float> values(items);
  program.run({.kernel = kernel,
               .items = items,
               .arguments = {device::Argument::in_out(values)},
               .group_size = 64});
  int wrong = 0;
  for (int i = 0; i < items; ++i) {
    wrong += std::abs(values[i] - exact(i)) < 1e-4 ? 0 : 1;
  }
  return wrong;
}

/// The translator's debug information, and some of its optimised code, are invalid to begin with.
Words link_compiled(const std::string& source, const std::string& option, Target target) {
  const Words module = compile_text(source, {.arguments = {option}}).module;
  return faults(module).empty() ? link_checked(module, {.target = target})
                                : link(module, {.target = target});
}

std::string field_source(std::string_view type) {
  return fmt::format(R"(
    {0} field({0}3 p) {{ return sin(p.x) * cos(p.y) + sin(p.y) * cos(p.z) + sin(p.z) * cos(p.x); }}
    kernel void k(global float* o) {{
      int i = get_global_id(0);
      {0}3 p = ({0}3)(i, 2 * i + 1, 3 * i + 2) / 64;
      o[i] = field(p) - field(p * 2);
    }})",
                     type);
}

TEST(FragileCalls, AFunctionOfThreeLanesStaysRightWhenBuiltinsMakeItLong) {
  const auto field = [](int i, double scale) {
    const double x = i * scale;
    const double y = (2 * i + 1) * scale;
    const double z = (3 * i + 2) * scale;
    return std::sin(x) * std::cos(y) + std::sin(y) * std::cos(z) + std::sin(z) * std::cos(x);
  };
  const auto exact = [&](int i) { return field(i, 1.0 / 64) - field(i, 1.0 / 32); };
  for (const char* type : {"float", "double"}) {
    for (const char* option : {"-w", "-O2", "-g"}) {
      for (const Target target : {Target::generic, Target::intel_gpu}) {
        EXPECT_EQ(
            count_wrong(*build(link_compiled(field_source(type), option, target)), "k", exact), 0)
            << type << ' ' << option << ' ' << name_of(target);
      }
    }
  }
}

TEST(FragileCalls, ThreeLanesOfEveryTypePassThroughNestedCallsThatAreNeverInlined) {
  const std::vector<std::string> types = {"char", "short", "int",   "long",
                                          "half", "float", "double"};
  std::string source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                       "#define APART __attribute__((noinline))\n"
                       "typedef struct { int weight; float3 unused; } Extra;\n";
  for (const std::string& type : types) {
    source += fmt::format(R"(
      static APART {0}3 turn_{0}({0}3 p, int i) {{ if (i % 2) return p.yzx; return p; }}
      APART float sum_{0}(Extra e, {0}3 p, int i) {{
        float3 q = convert_float3(turn_{0}(p, i));
        return q.x + 2 * q.y + e.weight * q.z;
      }}
      kernel void k_{0}(global float* o) {{
        int i = get_global_id(0);
        Extra e = {{4}};
        o[i] = i % 3 ? sum_{0}(e, ({0}3)(i % 5, i % 7, i % 11), i) : cos(o[i]);
      }})",
                          type);
  }
  const auto exact = [](int i) {
    const int sum = i % 2 != 0 ? i % 7 + 2 * (i % 11) + 4 * (i % 5) //
                               : i % 5 + 2 * (i % 7) + 4 * (i % 11);
    return static_cast<float>(i % 3 != 0 ? sum : 1);
  };
  for (const char* option : {"-O0", "-O2"}) {
    const auto program = build(link_compiled(source, option, Target::generic));
    for (const std::string& type : types) {
      EXPECT_EQ(count_wrong(*program, "k_" + type, exact), 0) << type << ' ' << option;
    }
  }
}

TEST(FragileCalls, OtherModulesCallAnExportedFunctionAsBefore) {
  const Words library = compile_text("__attribute__((noinline)) float3 wave(float3 p) {"
                                     "  return sin(p); }")
                            .module;
  const Words caller = compile_text(R"(float3 wave(float3 p);
    kernel void k(global float* o) { int i = get_global_id(0); o[i] = wave((float3)(0, 1, i)).z; })")
                           .module;
  EXPECT_EQ(count_wrong(*build(join({link_checked(library), link_checked(caller)})), "k",
                        [](int i) { return std::sin(i); }),
            0);
}

TEST(FragileCalls, AKernelKeepsItsThreeLaneParameter) {
  const Words module =
      compile_text("kernel void k(global float* o, float3 p) { *o = exp(p.z); }").module;
  const Words linked = link_checked(module);
  EXPECT_THAT(disassemble(linked), AllOf(Not(HasSubstr("OpFunctionParameter %v4float")),
                                         HasSubstr("%k = OpFunction %void None")));
  std::vector<float> values(1);
  const std::array<float, 4> p = {0, 0, 2};
  build(linked)->run(
      {.kernel = "k", .arguments = {device::Argument::in_out(values), device::Argument::value(p)}});
  EXPECT_FLOAT_EQ(values[0], std::exp(2.0F));
}

TEST(FragileCalls, AKernelThatAnotherCallsIsInlined) {
  const Words module = compile_text(R"(
    kernel void inner(global float* o, float3 p) { *o = exp(p.z); }
    kernel void outer(global float* o) { inner(o, (float3)(*o)); })")
                           .module;
  EXPECT_THAT(disassemble(link_checked(module)), HasSubstr("%inner = OpFunction %void Inline"));
}

TEST(FragileCalls, ForAGpuACallThatIsNeverInlinedGetsNoFourthLane) {
  const Words module = compile_text("__attribute__((noinline))" + field_source("float")).module;
  EXPECT_THAT(disassemble(link_checked(module, {.target = Target::intel_gpu})),
              Not(HasSubstr("OpFunctionParameter %v4float")));
}

TEST(FragileCalls, AFunctionThatTakesAStructureByValueIsInlined) {
  const Words linked =
      link_checked(make_module({.decorations = "OpName %g \"g\"", .declarations = R"(
    %pair = OpTypeStruct %float %uint %type = OpTypeFunction %float %pair
    %g = OpFunction %float None %type %s = OpFunctionParameter %pair %l = OpLabel
    %a = OpCompositeExtract %float %s 0 %b = OpExtInst %float %std sin %a
    OpReturnValue %b OpFunctionEnd)"}));
  EXPECT_THAT(disassemble(linked), HasSubstr("%g = OpFunction %float Inline"));
}

TEST(FragileCalls, TheLibrarysOwnFunctionsAreAllInlined) {
  const Words module = compile_text("kernel void k(global float3* v) { float3 c; *v = normalize("
                                    "pow(v[0], v[1])) + sincos(v[2], &c) + cross(c, v[3]); }")
                           .module;
  EXPECT_THAT(disassemble(link_checked(module)),
              AllOf(ContainsRegex("%bif_[^ ]+ = OpFunction %v3float Inline"),
                    Not(ContainsRegex("%bif_[^ ]+ = OpFunction [^ ]+ [^I]"))));
}

} // namespace
} // namespace bif::test
