#include "tests/codegen/library/workshop.h"
#include "tools/verify/conform/random.h"

#include <bit>
#include <cmath>

extern "C" float __bif_software_fma(float x, float y, float z);

namespace bif {
namespace {

/// Exponents that are extreme or near 1, and significands that end in runs of ones or zeros.
float awkward_float(conform::Random& random) {
  const std::int64_t centre = std::array{0, 64, 127, 127, 190, 255}.at(random.integer(0, 5));
  const auto field = std::clamp<std::int64_t>(centre + random.integer(-13, 13), 0, 255);
  const std::uint32_t run = (1U << random.integer(0, 23)) - 1;
  const std::uint32_t bits = random.bits() & 0x807fffff;
  return std::bit_cast<float>(static_cast<std::uint32_t>(field) << 23 |
                              (random.coin() ? bits | run : bits & ~run));
}

TEST(SoftwareFma, RoundsAsTheInstructionDoes) {
  conform::Random random(1);
  for (int i = 0; i < 3'000'000; ++i) {
    const float x = awkward_float(random);
    const float y = awkward_float(random);
    const float z = i % 4 == 0 ? -x * y : awkward_float(random);
    const float expected = std::fma(x, y, z);
    const float actual = __bif_software_fma(x, y, z);
    ASSERT_TRUE(std::isnan(expected) ? std::isnan(actual)
                                     : std::bit_cast<int>(actual) == std::bit_cast<int>(expected))
        << std::hexfloat << x << " * " << y << " + " << z << " gave " << actual;
  }
}

class Mesa : public Workshop {
protected:
  /// Runs a command whose only OpenCL driver is rusticl, with `library` in libclc's place.
  ProcessResult with(const std::string& library, const Names& command) {
    write("rusticl.icd", "libRusticlOpenCL.so.1");
    Names line = {
        "env",  "OCL_ICD_VENDORS=.", "LP_CL=1", "RUSTICL_ENABLE=llvmpipe", example("mesa/with-bif"),
        library};
    line.insert(line.end(), command.begin(), command.end());
    return attempt(line);
  }

  /// The driver's builtins are now ours.
  ProcessResult conform(const std::string& library, const std::string& functions,
                        const std::string& width) {
    return with(library, {built("bin/bif"), "conform", "--device=llvmpipe", "--builtins=driver",
                          "--type=f32,i32,u32", "--variant=precise", "--samples=2000",
                          "--function=" + functions, "--width=" + width});
  }

  void expect_to_conform(const std::string& functions, const std::string& width) {
    const ProcessResult result = conform(ours, functions, width);
    EXPECT_EQ(result.status, 0) << result.output << result.errors;
    EXPECT_THAT(result.output, testing::HasSubstr(" 0 failed, 0 skipped"));
  }

  const std::string ours = shipped("spirv64-mesa3d-.spv");
};

TEST_F(Mesa, TheFileIsValidAndHasMesasNames) {
  EXPECT_EQ(attempt({"spirv-val", "--target-env", "spv1.1", ours}).errors, "");
  const std::string text = run({"spirv-dis", "--raw-id", "--no-indent", ours});
  for (const std::string name :
       {"_Z3sinf", "_Z3powDv16_dS_", "_Z5fractDv4_fPU3AS1S_", "_Z6sincosDhPU3AS3Dh",
        "_Z7mad_satjjj", "_Z7mad_satiii", "_Z3fmafff"}) {
    EXPECT_NE(text.find('"' + name + "\"\n"), std::string::npos) << name;
  }
}

TEST_F(Mesa, RusticlReadsTheMountedFileAndTheSystemsIsUntouched) {
  const std::string system = read_file("/usr/lib/clc/spirv64-mesa3d-.spv");
  write("empty.spvasm", "OpCapability Addresses OpCapability Kernel OpCapability Linkage "
                        "OpMemoryModel Physical64 OpenCL");
  run({"spirv-as", "--target-env", "spv1.1", "empty.spvasm", "-o", "empty.spv"});
  EXPECT_NE(conform("empty.spv", "exp", "1").status, 0);
  expect_to_conform("exp", "1");
  EXPECT_TRUE(read_file("/usr/lib/clc/spirv64-mesa3d-.spv") == system);
}

TEST_F(Mesa, EveryFloatFunctionThatItLooksUpConforms) {
  expect_to_conform(
      "acos,acosh,acospi,asin,asinh,asinpi,atan,atan2,atanh,atanpi,atan2pi,cos,cosh,cospi,sin,sinh,"
      "sinpi,tan,tanh,tanpi,sincos,exp,exp2,exp10,expm1,log,log2,log10,log1p,logb,ilogb,pow,pown,"
      "powr,rootn,cbrt,hypot,erf,erfc,lgamma,lgamma_r,tgamma,fmod,remainder,remquo,fract,frexp,"
      "modf,half_sqrt,half_rsqrt,ldexp,fma,degrees,radians,step,smoothstep,length,distance,"
      "fast_length,fast_distance,fast_normalize,s_mad_sat,u_mad_sat",
      "1");
}

TEST_F(Mesa, VectorFormsConform) {
  expect_to_conform("frexp,ldexp,length,distance,fast_normalize", "3");
  expect_to_conform("frexp,exp2", "8");
}

TEST_F(Mesa, AsynchronousCopiesGoBothWays) {
  const ProcessResult result = with(ours, {built("tests/mesa_copy")});
  EXPECT_EQ(result.output, "0 1 2 3 4 5 6 7 8 9 0 1 4 5 8 9") << result.errors;
}

} // namespace
} // namespace bif
