#include "codegen/generator/emit.h"
#include "codegen/generator/grammar.h"
#include "tools/core/support/error.h"

#include <gmock/gmock.h>

namespace bif::codegen {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Row> parse(const std::string& text) {
  return read_table(text, "table");
}

void expect_refused(const std::string& text, const std::string& message) {
  EXPECT_THAT([&] { emit_wrappers(expand(parse(text))); },
              ThrowsMessage<Error>(HasSubstr(message)));
}

TEST(Table, OneRowGivesEveryTierWidthAndAddressSpace) {
  const auto rows =
      parse("# a comment\r\n[math]\r\nf | T(T, int*) | f16 f32 | 1-16 | 2 4 | | tiered\r\n");
  const int half_tiers = 1;
  const int float_tiers = 3;
  EXPECT_EQ(expand(rows).size(), (half_tiers + float_tiers) * 6 * 4);
}

TEST(Table, OurBoundIsTheTighterOfTheRowsAndTheTiers) {
  const auto rows = parse("f | T(T) | f16 f32 f64 | 1 | 2 16 - | 3 abs=2^-21 |\n"
                          "g | T(T) | f32 | 1 | 2^-10 | | own-unit\n"
                          "[half]\nh | T(T) | f32 | 1 | 8192 | |\n"
                          "[adapter]\nc_f | T(T) | f32 | 1 | | |");
  EXPECT_EQ(rows[0].bound(Scalar::f16), 2);
  EXPECT_EQ(rows[0].bound(Scalar::f32), 4);
  EXPECT_EQ(rows[0].bound(Scalar::f64), 4);
  EXPECT_EQ(rows[1].bound(Scalar::f32), catalogue::unbounded);
  EXPECT_EQ(rows[1].stated_bounds[Scalar::f32], 0x1p-10);
  EXPECT_EQ(rows[2].bound(Scalar::f32), 8192);
  EXPECT_EQ(rows[3].stated_bounds[Scalar::f32], 16);
  EXPECT_EQ(rows[3].relaxed.value().ulps, 3);
  EXPECT_EQ(rows[3].relaxed.value().absolute, 0x1p-21);
}

TEST(Table, AFaultIsReportedWithItsLineAndCause) {
  expect_refused("\nf | T(T) | f32 | 1", "table:2: a row has 7 columns, not 4");
  expect_refused("[maths]", "table:1: unknown group [maths]");
  expect_refused("f | T | f32 | 1 | | |", "'T' is not a signature");
  expect_refused("f | T(X) | f32 | 1 | | |", "unknown type 'X'");
  expect_refused("f | T(T) | f31 | 1 | | |", "unknown type 'f31'");
  expect_refused("f | T(T) | f32 | 5 | | |", "f has no type or no width");
  expect_refused("f | T(T) | f32 | 1 | 4ulp | |", "'4ulp' is not a number");
  expect_refused("f | T(T) | f32 | 1 | | | quick", "unknown trait 'quick'");
  expect_refused("f | T(T) | f32 f64 | 1 | 4 | |", "f has 2 floating type(s), but 1 bound(s)");
  expect_refused("f | T(T) | f32 | 1 | 4 | abs=2^x |", "'2^x' is not a number");
  expect_refused("[adapter]\nc_f | T(T) | f32 | 1 | | |", "c_f adapts f, which has no row");
  expect_refused("f | T(T) | f32 | 2 | | |", "f_v2f32 has no scalar form");
}

TEST(Table, TwoOverloadsMayNotShareAName) {
  expect_refused("er | T(T) | f32 | 1 | | |\nerf | T(T) | f64 | 1 | | |",
                 "two overloads are named erf");
}

TEST(Table, MustAgreeWithTheGrammar) {
  auto rows = parse("pow | T(T) | f32 | 1 | | |");
  const auto assign = [&](const Instruction& instruction) {
    assign_opcodes({&instruction, 1}, rows);
  };
  EXPECT_THAT([&] { assign({"sin", 57, 1}); },
              ThrowsMessage<Error>(HasSubstr("no row for the instruction sin")));
  EXPECT_THAT([&] { assign({"pow", 48, 2}); },
              ThrowsMessage<Error>(HasSubstr("pow has 2 operands")));
  assign({"pow", 48, 1});
  EXPECT_EQ(rows[0].opcode, 48);
}

} // namespace
} // namespace bif::codegen
