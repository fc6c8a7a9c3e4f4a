#include "tests/support.h"
#include "tools/core/catalogue/mangled.h"

#include <gtest/gtest.h>

namespace bif::catalogue {
namespace {

std::string_view short_name(const Overload* overload) {
  return overload == nullptr ? "none" : overload->symbol.substr(legacy_prefix.size());
}

void expect_aliases(std::initializer_list<std::pair<std::string_view, std::string_view>> aliases) {
  for (const auto& [alias, definition] : aliases) {
    EXPECT_EQ(short_name(find_overload(alias)), definition) << alias;
  }
}

TEST(Names, OverloadedNamesAreMangledAsTheTranslatorManglesThem) {
  expect_aliases({
      {"_Z15__spirv_ocl_sinf", "sin_f32"},
      {"_Z16__spirv_ocl_sqrtDh", "sqrt_f16"},
      {"_Z15__spirv_ocl_powDv4_fS_", "pow_v4f32_v4f32"},
      {"_Z17__spirv_ocl_fractfPf", "fract_f32_p0f32"},
      {"_Z17__spirv_ocl_fractDv4_fPU3AS1S_", "fract_v4f32_p1v4f32"},
      {"_Z17__spirv_ocl_frexpDv4_fPU3AS4Dv4_i", "frexp_v4f32_p4v4i32"},
      {"_Z17__spirv_ocl_u_maxjj", "u_max_i32_i32"},
      {"_Z22__spirv_ocl_s_upsampleij", "s_upsample_i32_i32"},
      {"_Z19__spirv_ocl_sqrt_crf", "sqrt_cr_f32"},
      {"_Z13__spirv_IsNanDv4_f", "isnan_v4f32"},
      {"_Z16__spirv_ocl_sqrtDF16_", "none"},
  });
}

TEST(Names, OlderAndNewerSignednessBothResolve) {
  expect_aliases({
      {"_Z15__spirv_ocl_nani", "nan_i32"},
      {"_Z15__spirv_ocl_nanj", "nan_i32"},
      {"_Z19__spirv_ocl_shuffleDv4_iS_", "shuffle_v4i32_v4i32"},
      {"_Z19__spirv_ocl_shuffleDv4_iDv4_j", "shuffle_v4i32_v4i32"},
      {"_Z26__spirv_ocl_vloadn_Rfloat4lPU3AS1fi", "vload4_i64_p1f32_i32"},
      {"_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi", "vload4_i64_p1f32_i32"},
      {"_Z31__spirv_ocl_vload_halfn_Rfloat4lPU3AS1Dh", "vload_half4_i64_p1f16_i32"},
      {"_Z25__spirv_ocl_vstore_half_rfmPU3AS1Dhi", "vstore_half_r_f32_i64_p1f16_i32"},
  });
}

TEST(Names, ImfSvmlAndCNamesCarryTypeAndTier) {
  expect_aliases({
      {"sinf", "sin_f32"},
      {"j0", "j0_f64"},
      {"lgammaf_r", "lgamma_r_f32_p4i32"},
      {"sincosf", "c_sincos_f32_p4f32_p4f32"},
      {"normcdff", "cdfnorm_f32"},
      {"__imf_jnf", "jn_i32_f32"},
      {"__imf_sinf_la", "sin_f32"},
      {"__imf_tanh_ep", "tanh_ep_f64"},
      {"__imf_exp2f16", "exp2_f16"},
      {"__imf_j0f_ep", "j0_f32"},
      {"__imf_j0f_ha", "none"},
      {"__ocl_svml_sinf_ha", "sin_ha_f32"},
      {"__ocl_svml_log2_v2", "log2_f64"},
      {"__builtin_spirv_divide_cr_f32_f32", "divide_cr_f32_f32"},
  });
  EXPECT_TRUE(spells_tier("__imf_sinf_la"));
  EXPECT_FALSE(spells_tier("__imf_sinf"));
}

TEST(Catalogue, EveryOverloadIsFoundByEachNameAndByItsTypes) {
  for (const Overload& overload : overloads()) {
    ASSERT_EQ(find_overload(overload.symbol), &overload);
    ASSERT_EQ(
        find_overload(*overload.function, overload.accuracy, overload.result, overload.parameters),
        &overload);
    for (const std::string_view alias : overload.aliases) {
      ASSERT_EQ(find_overload(alias), &overload) << alias;
    }
  }
}

TEST(Catalogue, ARequestGetsTheLoosestTierThatMeetsIt) {
  const auto tier = [](std::string_view name, double ulps) {
    return short_name(loosest_within(test::overload(name), ulps));
  };
  EXPECT_EQ(tier("exp_v4f32", 0.9), "none");
  EXPECT_EQ(tier("exp_v4f32", 1), "exp_ha_v4f32");
  EXPECT_EQ(tier("exp_v4f32", 3.9), "exp_ha_v4f32");
  EXPECT_EQ(tier("exp_v4f32", 4095), "exp_v4f32");
  EXPECT_EQ(tier("exp_v4f32", 4096), "exp_ep_v4f32");
  EXPECT_EQ(tier("exp_f64", 4096), "exp_f64");
  EXPECT_EQ(tier("exp_f64", 0x1p26), "exp_ep_f64");
  EXPECT_EQ(tier("sqrt_f32", 2.9), "sqrt_cr_f32");
  EXPECT_EQ(tier("sqrt_f64", 0.5), "sqrt_f64");
  EXPECT_EQ(tier("tgamma_f32", 1), "none");
}

TEST(Catalogue, EachDescriptionStandsAtItsEnumerator) {
  for (const Tier& tier : all_tiers) {
    EXPECT_EQ(&tier_of(tier.accuracy), &tier);
    EXPECT_EQ(parse_accuracy(tier.name), tier.accuracy);
  }
  EXPECT_EQ(floating_types, (std::array{Scalar::f16, Scalar::f32, Scalar::f64}));
}

TEST(Catalogue, NoBoundOfOursIsLooserThanOpenCls) {
  for (const Overload& overload : overloads()) {
    if (overload.accuracy == Accuracy::la && max_error(overload) != unbounded) {
      EXPECT_LE(max_error(overload), stated_error(overload)) << overload.symbol;
    }
  }
  EXPECT_EQ(stated_error(test::overload("pow_f32_f32")), 16);
  EXPECT_EQ(max_error(test::overload("pow_f32_f32")), 4);
}

TEST(Catalogue, GeometricBoundsGrowWithTheWidth) {
  EXPECT_EQ(max_error(test::overload("length_v4f32")), 4.75);
  EXPECT_EQ(max_error(test::overload("distance_v2f64_v2f64")), 9.5);
}

TEST(Catalogue, HalfFmaAndCorrectlyRoundedSqrtAreNotLeftToTheDevice) {
  EXPECT_TRUE(test::overload("fma_f32_f32_f32").is_primitive);
  EXPECT_FALSE(test::overload("fma_f16_f16_f16").is_primitive);
  EXPECT_FALSE(test::overload("sqrt_cr_f32").is_primitive);
}

TEST(MangledName, OnlyAWholeNameParses) {
  EXPECT_EQ(MangledName::parse("_Z3powff")->name, "pow");
  EXPECT_EQ(MangledName::parse("_Z3powff")->symbol(), "_Z3powff");
  for (const char* symbol :
       {"", "pow", "_Z", "_Z9pow", "_ZN3std3powEff", "_Z99999999999999999999999f"}) {
    EXPECT_FALSE(MangledName::parse(symbol)) << symbol;
  }
}

} // namespace
} // namespace bif::catalogue
