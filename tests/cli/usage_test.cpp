// What a newcomer types works, or is answered with what to type instead.
#include "tests/cli/shell.h"
#include "tools/core/support/text.h"

namespace bif::test {
namespace {

using namespace testing;

class Usage : public Shell {
protected:
  /// What the script prints, with single spaces between the words.
  std::string words(const std::string& script) {
    std::string text;
    for (const std::string& word : split_words(output(script))) {
      text += word + ' ';
    }
    return text;
  }
};

TEST_F(Usage, FunctionsMayBeBareWordsAndHaveTheirNamesInOpenClC) {
  EXPECT_EQ(output("bif list sin clamp"), output("bif list --function sin,fclamp,s_clamp,u_clamp"));
  EXPECT_THAT(output("bif list vload4 --symbols"),
              AllOf(HasSubstr("float4 vloadn("), Not(HasSubstr("float2"))));
  EXPECT_THAT(words("bif conform max --type uint --width 1 --variant precise"),
              HasSubstr("u_max u32"));
  EXPECT_THAT(words("bif conform vload4 --type char --variant precise --samples 16"),
              HasSubstr("la precise 4 "));
  EXPECT_THAT(words("bif cost clamp --type float"), HasSubstr("fclamp f32"));
}

TEST_F(Usage, EvalTakesOpenClCsLiteralsAndAnswersInDecimalToo) {
  const std::pair<const char*, const char*> cases[] = {
      {"fabs f32 -0.1f", "got 0x1.99999ap-4 decimal 0.1 "},
      {"fabs double 0.1f", "decimal 0.10000000149011612 "},
      {"fabs float 0.1h", "decimal 0.099975586 "},
      {"fabs half 0.1", "decimal 0.1 "},
      {"fabs f32 0x1f", "decimal 31 "},
      {"frexp f32 100,-0.375", "decimal 0.78125,-0.75 7,-1 "},
      {"clamp int -5,+9 0,0 7,0X7u", "got 0,7 expected"},
      {"vload2 f32 1 0,1,2,3,4,5,6,7,8,9", "decimal 3,4 "},
      {"vstore_half_rtp f32 1.0001 0 0,0,0,0,0", "decimal 0,1.001,0,0,0 "}};
  for (const auto& [call, line] : cases) {
    EXPECT_THAT(words(std::string("bif eval ") + call), HasSubstr(line));
  }
}

TEST_F(Usage, TheHelpStatesTheDefaultsThatApply) {
  EXPECT_THAT(words("bif cost --help"),
              AllOf(HasSubstr("by default intel-gpu"), HasSubstr("by default every tier")));
  EXPECT_THAT(words("bif cost exp --type f32"),
              AllOf(HasSubstr("variant: intel-gpu"), HasSubstr(" ha bmg"), HasSubstr(" ep bmg")));
  EXPECT_THAT(words("bif bench --help"), HasSubstr("by default the device's own"));
  EXPECT_THAT(words("bif help link"), HasSubstr("by default generic"));
}

TEST_F(Usage, AMistakeIsNamedAndNoOptionIsIgnored) {
  const std::pair<const char*, const char*> cases[] = {
      {"lst", "unknown command 'lst'"},
      {"-v", "unknown option -v"},
      {"list --typ f32", "unknown option --typ"},
      {"list sine", "unknown function 'sine'"},
      {"eval abs f32 1", "abs takes no f32; it takes i8"},
      {"eval fabs f32 f", "'f' is not a number"},
      {"eval fabs f32 1ff", "'1ff' is not a number"},
      {"cost --save t --type f32", "--type cannot go with --save"},
      {"cost --check t -cl-fast-relaxed-math", "cannot go with --check"},
      {"cost exp --keep-asm k.cl", "cannot make the folder k.cl"},
      {"report r --accuracy-table page --json j", "--json cannot go with --accuracy-table"}};
  for (const auto& [call, cause] : cases) {
    EXPECT_THAT(refusal(std::string("bif ") + call), HasSubstr(cause));
  }
}

} // namespace
} // namespace bif::test
