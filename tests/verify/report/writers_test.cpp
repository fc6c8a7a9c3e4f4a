#include "tools/core/support/error.h"
#include "tools/verify/report/json.h"
#include "tools/verify/report/svg.h"
#include "tools/verify/report/table.h"

#include <gmock/gmock.h>

namespace bif::report {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Table sample() {
  return {"rows", {"name", "bound"}, {{text("a|<b"), Figure{"4"}}, {text("c"), Figure{"exact*"}}}};
}

TEST(Table, SetsTextLeftAndFiguresRight) {
  EXPECT_EQ(to_text(sample()), "name   bound\na|<b       4\nc     exact*\n");
}

TEST(Table, KeepsEachCellOfMarkdownInItsColumn) {
  EXPECT_EQ(to_markdown(sample()),
            "| name | bound |\n|---|---|\n| a\\|&lt;b | 4 |\n| c | exact* |\n");
}

TEST(Envelope, OpensEveryVersionUpToItsOwnAndNothingElse) {
  constexpr std::array known = {Envelope{"a", 2}, Envelope{"b", 1}};
  const auto read = [&](const Envelope& written) {
    return read_json(to_json({{{"fact", "\xff"}}, {sample()}, written}), known);
  };
  EXPECT_EQ(read({"a", 1}).at("rows").at(1).at("bound"), "exact*");
  EXPECT_EQ(read({"a", 2}).at("fact"), "\ufffd");
  EXPECT_THAT([&] { read({"b", 2}); }, ThrowsMessage<Error>(HasSubstr("up to version 1")));
  EXPECT_THAT([&] { read({"a", 0}); }, ThrowsMessage<Error>(HasSubstr("is version 0")));
  EXPECT_THAT([&] { read({"c", 1}); }, ThrowsMessage<Error>(HasSubstr(R"(none of "a" and "b")")));
  EXPECT_THAT([&] { read_json(std::string(99, '['), known); },
              ThrowsMessage<Error>(HasSubstr("nested too deeply")));
}

TEST(Svg, EscapesTextAndAttributes) {
  EXPECT_EQ(svg::label(1.2, 3, "<&", {{"class", "\""}}),
            R"(<text x="1" y="3" class="&#34;">&#60;&#38;</text>)");
}

} // namespace
} // namespace bif::report
