#include "tests/support.h"
#include "tools/core/catalogue/lookup.h"

#include <gmock/gmock.h>

namespace bif::test {
namespace {

using namespace catalogue;
using namespace testing;

std::vector<std::string_view> functions_of(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Meaning& meaning : meanings_of(name)) {
    names.push_back(meaning.function->name);
  }
  return names;
}

TEST(Lookup, ACatalogueNameStandsForItselfAlone) {
  for (const Function& function : functions()) {
    EXPECT_THAT(functions_of(function.name), ElementsAre(function.name));
  }
}

TEST(Lookup, AnOverloadedNameStandsForEachKindOfNumber) {
  EXPECT_THAT(functions_of("clamp"), ElementsAre("fclamp", "s_clamp", "u_clamp"));
  EXPECT_THAT(functions_of("max"), ElementsAre("fmax_common", "s_max", "u_max"));
  EXPECT_THAT(functions_of("min"), ElementsAre("fmin_common", "s_min", "u_min"));
  EXPECT_THAT(functions_of("abs"), ElementsAre("s_abs", "u_abs"));
  EXPECT_THAT(functions_of("mad24"), ElementsAre("s_mad24", "u_mad24"));
}

TEST(Lookup, ALoadsOrAStoresNameSpellsItsOperands) {
  const auto is = [](std::string_view name, std::optional<int> width, std::optional<int> rounding) {
    return ElementsAre(FieldsAre(find_function(name), width, rounding));
  };
  EXPECT_THAT(meanings_of("vload4"), is("vloadn", 4, {}));
  EXPECT_THAT(meanings_of("vloada_half16"), is("vloada_halfn", 16, {}));
  EXPECT_THAT(meanings_of("vstore_half_rte"), is("vstore_half_r", {}, 0));
  EXPECT_THAT(meanings_of("vstorea_half3_rtn"), is("vstorea_halfn_r", 3, 3));
}

TEST(Lookup, ASymbolStandsForItsFunction) {
  EXPECT_THAT(functions_of("sinf"), ElementsAre("sin"));
  EXPECT_THAT(functions_of("__imf_j0f"), ElementsAre("j0"));
}

TEST(Lookup, ANearMissIsNotTakenForAnotherFunction) {
  for (const char* name :
       {"", "loor", "mod", "si4", "vload5", "vload1", "vload4_rte", "lgamma_rte"}) {
    EXPECT_THAT(error_of([&] { meanings_of(name); }), HasSubstr("unknown function")) << name;
  }
  EXPECT_THAT(error_of([] { meanings_of("math"); }), HasSubstr("--group math"));
}

TEST(Lookup, ATypeMayHaveItsNameInOpenClC) {
  EXPECT_EQ(type_named("half"), Scalar::f16);
  EXPECT_EQ(type_named("double"), Scalar::f64);
  EXPECT_EQ(type_named("uchar"), Scalar::u8);
  EXPECT_EQ(type_named("long"), Scalar::i64);
}

} // namespace
} // namespace bif::test
