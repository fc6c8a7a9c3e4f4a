// The shipped files, used with no plugin: bitcode, SPIR-V and the header.

#include "tests/codegen/library/workshop.h"
#include "tools/core/catalogue/catalogue.h"

#include <set>

namespace bif {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Shipped : public Workshop {
protected:
  /// The optimised code of a call of float sin, in a module that also holds `flags`.
  std::string sine_with(const std::string& flags) {
    write("in.ll", "target triple = \"spir64\"\n" + flags + R"(
      declare spir_func float @_Z15__spirv_ocl_sinf(float)
      define spir_func float @f(float %x) {
        %y = call spir_func float @_Z15__spirv_ocl_sinf(float %x)
        ret float %y
      })");
    run({"llvm-link", "--only-needed", "--internalize", "in.ll", shipped("libbif-generic.bc"), "-o",
         "linked.bc"});
    const std::string text = run({"opt", "-passes=default<O2>,strip", "-S", "linked.bc"});
    const std::size_t start = text.find('{', text.find("@f("));
    return text.substr(start, text.find("\n}", start) - start);
  }

  Names calls_in(const std::string& file, const std::string& option) {
    run({"clang", "--target=spir64", "-O0", "-Wall", "-Werror", "-I", built("include"), option,
         "-emit-llvm", "-c", file, "-o", "out.bc"});
    return undefined_in("out.bc");
  }
};

TEST_F(Shipped, EachBitcodeFileDefinesEveryNameAndImportsNothing) {
  for (const std::string target : {"generic", "intel-gpu", "nvptx"}) {
    const std::string library = shipped("libbif-" + target + ".bc");
    const Names exported = exported_by(library);
    const std::set<std::string_view> defined(exported.begin(), exported.end());
    std::set<std::string_view> incomplete;
    for (const catalogue::Overload& overload : catalogue::overloads()) {
      if (!defined.contains(overload.symbol) ||
          !std::ranges::all_of(overload.aliases,
                               [&](auto name) { return defined.contains(name); })) {
        incomplete.insert(overload.function->name);
      }
    }
    EXPECT_THAT(incomplete, IsEmpty()) << target;
    EXPECT_THAT(undefined_in(library), IsEmpty()) << target;
  }
}

TEST_F(Shipped, EachSpirvFileIsValidAndImportsNothing) {
  for (const char* name : {"libbif-generic.spv", "libbif-intel-gpu.spv"}) {
    EXPECT_EQ(attempt({"spirv-val", "--target-env", "spv1.1", shipped(name)}).errors, "");
    const std::string text = run({"spirv-dis", "--raw-id", "--no-indent", shipped(name)});
    EXPECT_EQ(text.find("\" Import"), std::string::npos) << name;
    for (const catalogue::Function& function : catalogue::functions()) {
      const std::string_view symbol = catalogue::overloads(function).back().symbol;
      EXPECT_NE(text.find(std::string(symbol) + "\" Export"), std::string::npos) << symbol;
    }
  }
}

TEST_F(Shipped, SpirvLinkResolvesImportsWithPointers) {
  write("in.spvasm", R"(
    OpCapability Addresses OpCapability Kernel OpCapability Linkage OpCapability Int64 OpCapability Float16Buffer
    OpMemoryModel Physical64 OpenCL
    OpDecorate %load LinkageAttributes "__builtin_spirv_OpenCL_vload_half_i64_p1f16" Import
    OpDecorate %store LinkageAttributes "__builtin_spirv_OpenCL_vstore2_v2f32_i64_p1f32" Import
    %void = OpTypeVoid  %size = OpTypeInt 64 0  %half = OpTypeFloat 16  %float = OpTypeFloat 32
    %float2 = OpTypeVector %float 2
    %halves = OpTypePointer CrossWorkgroup %half  %floats = OpTypePointer CrossWorkgroup %float
    %loading = OpTypeFunction %float %size %halves  %storing = OpTypeFunction %void %float2 %size %floats
    %load = OpFunction %float None %loading
    %a = OpFunctionParameter %size  %b = OpFunctionParameter %halves  OpFunctionEnd
    %store = OpFunction %void None %storing
    %c = OpFunctionParameter %float2  %d = OpFunctionParameter %size  %e = OpFunctionParameter %floats
    OpFunctionEnd)");
  run({"spirv-as", "--target-env", "spv1.1", "in.spvasm", "-o", "in.spv"});
  const ProcessResult linking =
      attempt({"spirv-link", "--use-highest-version", "in.spv", shipped("libbif-generic.spv")});
  EXPECT_EQ(linking.status, 0) << linking.errors;
}

TEST_F(Shipped, EitherSpellingOfAFlagChoosesTheVariantAndNoneMeansPrecise) {
  const std::string older = "@__FastRelaxedMath = addrspace(2) constant i32 1\n";
  const std::string newer = "@__bif_flag_FastRelaxedMath = addrspace(2) constant i8 1\n";
  const std::string precise = sine_with("");
  const std::string relaxed = sine_with(older);
  EXPECT_THAT(precise, HasSubstr(" br "));
  EXPECT_THAT(relaxed, testing::Not(HasSubstr(" br ")));
  EXPECT_EQ(sine_with(newer).size(), relaxed.size());
  EXPECT_EQ(sine_with("@__FastRelaxedMath = addrspace(2) constant i32 0\n").size(), precise.size());
  EXPECT_THAT(sine_with(older + "@__APIRS = addrspace(2) constant i32 1\n"), HasSubstr(" br "));
}

TEST_F(Shipped, AConsumersOwnCFunctionSurvivesAFullLink) {
  write("in.ll",
        "target triple = \"spir64\"\ndefine spir_func float @sinf(float %x) { ret float 42.0 }");
  run({"llvm-link", shipped("libbif-generic.bc"), "in.ll", "-o", "linked.bc"});
  EXPECT_THAT(run({"llvm-extract", "-S", "-func=sinf", "linked.bc", "-o", "-"}),
              HasSubstr("ret float 4.2"));
}

TEST_F(Shipped, AnAliasThatOmitsTheWidthPassesItOn) {
  EXPECT_THAT(run({"llvm-extract", "-S", "-func=_Z31__spirv_ocl_vload_halfn_Rfloat4lPU3AS1Dh",
                   shipped("libbif-generic.bc"), "-o", "-"}),
              HasSubstr("vload_half4_i64_p1f16_i32(i64 %0, ptr addrspace(1) %1, i32 4)"));
}

TEST_F(Shipped, TheHeaderGivesBothSchemesInOpenClCAndCpp) {
  const std::string source = R"(
    #include <bif/builtins.h>
    float f(bif_half4 x, BIF_GLOBAL bif_half4* whole, bif_char c) {
      return (float)SPIRV_OCL_BUILTIN(fract, _v4f16_p1v4f16, )(x, whole).x + __imf_j0f(SPIRV_OCL_BUILTIN(clz, _i8, )(c));
    })";
  for (const char* file : {"in.cl", "in.cpp"}) {
    write(file, source);
    EXPECT_THAT(
        calls_in(file, "-UBIF_LEGACY_NAMES"),
        ElementsAre("_Z15__spirv_ocl_clzc", "_Z17__spirv_ocl_fractDv4_DhPU3AS1S_", "__imf_j0f"));
    EXPECT_THAT(calls_in(file, "-DBIF_LEGACY_NAMES"),
                ElementsAre("__builtin_spirv_OpenCL_clz_i8",
                            "__builtin_spirv_OpenCL_fract_v4f16_p1v4f16", "__imf_j0f"));
  }
  EXPECT_EQ(calls_in("in.cl", "-cl-std=CL2.0").size(), 3);
}

TEST_F(Shipped, ClangManglesEveryOverloadAsTheGeneratorDoes) {
  write("in.cl", R"(
    #include <bif/builtin_types.h>
    #undef BIF_BUILTIN
    #define BIF_BUILTIN(result, legacy, overloaded, parameters, symbol) \
      __attribute__((overloadable)) result overloaded parameters { __builtin_unreachable(); }
    #include <bif/builtins.h>)");
  run({"clang", "--target=spir64", "-cl-std=CL2.0", "-O0", "-w", "-I", built("include"),
       "-emit-llvm", "-c", "in.cl", "-o", "out.bc"});
  const Names mangled = exported_by("out.bc");
  ASSERT_GT(mangled.size(), 5000);
  for (const std::string& name : mangled) {
    ASSERT_NE(catalogue::find_overload(name), nullptr) << name;
  }
}

} // namespace
} // namespace bif
