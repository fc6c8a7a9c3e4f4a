// A module that a driver takes must link, whatever extensions it uses, and must still compile.
#include "tests/link/support.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/device/devices.h"
#include "tools/device/xe/ocloc.h"
#include "tools/link/compiler/compile.h"

#include <cmath>

namespace bif::test {
namespace {

using namespace testing;

constexpr Options eager = {.correctly_rounded_divide_sqrt = true, .link_primitives = true};

std::string replaced(std::string text, std::string_view old, std::string_view replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

Words translate(const std::string& llvm_text) {
  const TemporaryFolder folder;
  write_file(folder / "in.ll", llvm_text);
  run_checked({BIF_CLANG, "--target=spir64", "-c", "-emit-llvm", "-w", "in.ll", "-o", "in.bc"},
              {.folder = folder.path()});
  return words_of(
      run_checked({translator_program(), "--spirv-ext=+all", folder / "in.bc", "-o", "-"}).output);
}

void expect_compiles_for_a_gpu(const Words& module) {
  EXPECT_EQ(error_of([&] {
              EXPECT_THAT(xe::Compiler("pvc").compile(bytes_of(module), "").binary, Not(IsEmpty()));
            }),
            "");
}

TEST(Extensions, CallsOnTypesThatTheLibraryLacksAreLeftToTheDriver) {
  const std::string bfloat16 = sample("bfloat16.spvasm");
  const std::string long_vector = sample("long-vector.spvasm");
  for (const std::string& text :
       {bfloat16, replaced(bfloat16, "%T 16 0", "%T 8 4214"),
        replaced(bfloat16, "%T 16 0", "%T 8 4215"), long_vector,
        replaced(long_vector, "%f 32", "%f 5"), replaced(long_vector, "%f 32", "%f 1"),
        replaced(long_vector, "%f 32", "%f 258")}) {
    const Words module = assemble(text);
    EXPECT_EQ(link(module, eager), module) << text;
    EXPECT_THAT(driver_builtins(module), ElementsAre("sin"));
  }
}

TEST(Extensions, AHalfCopyDoesNotTakeTheModulesBfloat16ForHalf) {
  // The assembler knows no encodings, so this spells out the first word of an OpTypeFloat.
  const Words module = make_module(
      {.declarations = "%bool = OpTypeBool !0x00040016 %bfloat 16 0 %half = OpTypeFloat 16 "
                       "%b = OpUndef %bfloat %h = OpUndef %half",
       .body = "%r = OpExtInst %bfloat %std sin %b %s = OpExtInst %half %std cos %h"});
  const Words linked = link(module, {});
  EXPECT_THAT(copies(linked), Contains("bif.cos_f16"));
  EXPECT_THAT(driver_builtins(linked), ElementsAre("sin"));
}

TEST(Extensions, AModuleWithItsOwnRoundingComesBackUnchanged) {
  for (const char* name : {"round-to-zero-mode", "rounded-divide", "rounded-sqrt"}) {
    const Words module = assemble(sample(name + std::string(".spvasm")), 4);
    EXPECT_EQ(link(module, eager), module) << name;
  }
}

TEST(Extensions, RoundingIsReadThroughAGroupAndDoesNotStayOnACall) {
  const std::string root = "%r = OpExtInst %float %std sqrt %x";
  const Words grouped = make_module(
      {.decorations =
           "OpDecorate %g FPRoundingMode RTN %g = OpDecorationGroup OpGroupDecorate %g %r",
       .body = root});
  EXPECT_EQ(link(grouped, eager), grouped);
  const Words nearest =
      make_module({.decorations = "OpDecorate %r FPRoundingMode RTE", .body = root});
  EXPECT_EQ(link(nearest, {}), nearest);
  EXPECT_THAT(disassemble(link_checked(nearest, eager)), Not(HasSubstr("FPRoundingMode")));
}

TEST(Extensions, ARoundingModeReachesOnlyWhatItsKernelMayCall) {
  const Words linked = link(translate(R"(
    target triple = "spir64"
    declare spir_func float @_Z15__spirv_ocl_sinf(float)
    declare spir_func float @_Z15__spirv_ocl_cosf(float)
    declare spir_func float @_Z15__spirv_ocl_expf(float)
    declare spir_func float @logf(float)
    define spir_func float @direct(float %x) {
      %y = call spir_func float @_Z15__spirv_ocl_sinf(float %x)
      %z = call spir_func float @logf(float %y)
      ret float %z }
    define spir_func float @pointed(float %x) {
      %y = call spir_func float @_Z15__spirv_ocl_cosf(float %x)
      ret float %y }
    define spir_kernel void @directed(ptr addrspace(1) %p, float %x) {
      %c = fcmp olt float %x, 0.0
      %f = select i1 %c, ptr @pointed, ptr null
      %y = call spir_func float %f(float %x)
      %z = call spir_func float @direct(float %y)
      store float %z, ptr addrspace(1) %p
      ret void }
    define spir_kernel void @nearest(ptr addrspace(1) %p, float %x) {
      %y = call spir_func float @_Z15__spirv_ocl_expf(float %x)
      %z = call spir_func float @logf(float %y)
      store float %z, ptr addrspace(1) %p
      ret void }
    !spirv.ExecutionMode = !{!0}
    !0 = !{ptr @directed, i32 4463, i32 32})"),
                            {});
  EXPECT_THAT(driver_builtins(linked), ElementsAre("cos", "logf", "sin"));
  EXPECT_THAT(copies(linked), IsSupersetOf({"bif.exp_f32", "bif.log_f32"}));
  EXPECT_EQ(link(linked, {}), linked);
}

TEST(Extensions, AnEsimdModuleStillCompiles) {
  const Words module = translate(sample("esimd.ll"));
  const Words linked = link(module, {.target = Target::intel_gpu});
  EXPECT_EQ(linked, module);
  expect_compiles_for_a_gpu(linked);
}

TEST(Extensions, FunctionPointersAndLinkOnceFunctionsStillCompile) {
  const Words linked = link(translate(R"(
    target triple = "spir64"
    declare spir_func <3 x float> @_Z15__spirv_ocl_sinDv3_f(<3 x float>)
    declare spir_func <3 x float> @_Z15__spirv_ocl_expDv3_f(<3 x float>)
    define linkonce_odr spir_func <3 x float> @once(<3 x float> %x) {
      %y = call spir_func <3 x float> @_Z15__spirv_ocl_sinDv3_f(<3 x float> %x)
      ret <3 x float> %y }
    define spir_func <3 x float> @pointed(<3 x float> %x) "referenced-indirectly" {
      %y = call spir_func <3 x float> @_Z15__spirv_ocl_expDv3_f(<3 x float> %x)
      ret <3 x float> %y }
    define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %slot) {
      %x = load <3 x float>, ptr addrspace(1) %p
      %address = ptrtoint ptr @pointed to i64
      store volatile i64 %address, ptr addrspace(1) %slot
      %loaded = load volatile i64, ptr addrspace(1) %slot
      %f = inttoptr i64 %loaded to ptr
      %y = call spir_func <3 x float> %f(<3 x float> %x)
      %z = call spir_func <3 x float> @once(<3 x float> %y)
      store <3 x float> %z, ptr addrspace(1) %p
      ret void })"),
                            {.target = Target::intel_gpu});
  EXPECT_THAT(driver_builtins(linked), IsEmpty());
  EXPECT_THAT(disassemble(linked), AllOf(HasSubstr("\"once\" LinkOnceODR"),
                                         HasSubstr("%pointed = OpFunction %v3float")));
  EXPECT_EQ(link(linked, {.target = Target::intel_gpu}), linked);
  expect_compiles_for_a_gpu(linked);
}

TEST(Extensions, AnUntypedPointerIsCastForTheCopy) {
  // The assembler does not know OpTypeUntypedPointerKHR, so this spells out its first word.
  const Words module = make_module(
      {.requirements = "OpCapability !4473 OpExtension \"SPV_KHR_untyped_pointers\"",
       .declarations = "%bool = OpTypeBool !0x00031141 %untyped 4 %q = OpUndef %untyped",
       .body = "%r = OpExtInst %float %std frexp %x %q"});
  const Words linked = link(module, {});
  EXPECT_THAT(copies(linked), Contains("bif.frexp_f32_p3i32"));
  EXPECT_THAT(driver_builtins(linked), IsEmpty());
  EXPECT_EQ(link(linked, {}), linked);
}

} // namespace
} // namespace bif::test
