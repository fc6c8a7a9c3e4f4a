#include "tests/device/calls.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/verify/measure/bench.h"
#include "tools/verify/measure/chart.h"
#include "tools/verify/measure/cost_report.h"

namespace bif::test {
namespace {

using namespace measure;
using testing::AllOf;
using testing::DoubleEq;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Pair;

constexpr Scenario charted = {Shape::compute, Size::large, Inputs::ordinary};

Comparison timed(std::string_view name, double ratio, const Scenario& scenario = charted) {
  return {&overload(name), scenario, {1, 0}, Timing{ratio, 0}};
}

std::string bench_json(const std::vector<Comparison>& comparisons) {
  return to_json(bench_report(comparisons, {.id = "pocl", .name = "<A & B>", .driver = "P 7"}, {}));
}

Counts counts(int size, double ordinary, double wide) {
  return {{.instructions = size}, {{Inputs::ordinary, {{ordinary}}}, {Inputs::wide, {{wide}}}}};
}

std::string cost_json() {
  const catalogue::Overload* exp = &overload("exp_f64");
  const std::array costs = {
      Cost{exp, "bmg", false, counts(50, 10, 10), counts(250, 30, 70)},
      Cost{exp, "mtl", false, {{.instructions = 50}}, Counts{{.instructions = 100}}}};
  return to_json(cost_report(costs, {}, "IGC 2.3.4, ocloc 5"));
}

Panel only_panel(const std::string& json) {
  const std::vector<Panel> panels = read_panels(json, "");
  EXPECT_EQ(panels.size(), 1U);
  return panels.at(0);
}

std::string version_1(const std::string& name) {
  return read_file(std::filesystem::path(BIF_VERSION_1) / name);
}

/// The x of the first element that begins with `start`.
double position(const std::string& svg, const std::string& start) {
  return std::stod(svg.substr(svg.find(start, svg.find("<g ")) + start.size()));
}

TEST(Chart, APanelHoldsTheScalarDefaultTierOnLargeOrdinaryWork) {
  const Panel panel =
      only_panel(bench_json({timed("sin_f32", 9, {Shape::streaming, Size::large, Inputs::ordinary}),
                             timed("sin_v4f32", 9),
                             timed("sin_ha_f32", 9),
                             timed("sin_f32", 2),
                             {&overload("rcbrt_f32"), charted, {1, 0}, std::nullopt}}));
  EXPECT_EQ(panel.title, "Time on pocl");
  EXPECT_THAT(panel.ratios[1], ElementsAre(Pair("sin", 2)));
}

TEST(Chart, EachGpuGetsExecutedCountsOrElseStaticOnesThatSaySo) {
  const std::vector<Panel> panels = read_panels(cost_json(), "");
  ASSERT_EQ(panels.size(), 2U);
  EXPECT_EQ(panels[0].title, "Instructions run on bmg");
  EXPECT_THAT(panels[0].ratios[2], ElementsAre(Pair("exp", 3)));
  EXPECT_EQ(panels[1].title, "Static counts on mtl");
  EXPECT_THAT(panels[1].ratios[2], ElementsAre(Pair("exp", 2)));
  EXPECT_THAT(draw_chart(panels), HasSubstr(">IGC 2.3.4, ocloc 5<"));
}

TEST(Chart, ReportsOfVersion1OpenWholeAndTheirCountsAreCalledStatic) {
  const Panel cost = only_panel(version_1("cost.json"));
  EXPECT_EQ(cost.title, "Static counts on pvc");
  EXPECT_THAT(cost.ratios[1], ElementsAre(Pair("exp", DoubleEq(14.0 / 30)), Pair("sin", 6)));
  EXPECT_THAT(only_panel(version_1("bench.json")).ratios[1], ElementsAre(Key("exp"), Key("sin")));

  const std::vector<Panel> programs = read_panels(version_1("programs.json"), "");
  ASSERT_EQ(programs.size(), 2U);
  EXPECT_EQ(programs[0].title, "Static counts on pvc");
  EXPECT_EQ(programs[0].variant, "intel-gpu");
  EXPECT_THAT(programs[0].ratios[1], ElementsAre(Pair("black-scholes", DoubleEq(192.0 / 237))));
  EXPECT_EQ(programs[1].title, "Time on intel-cpu");
  EXPECT_THAT(programs[1].ratios[2], ElementsAre(Key("black-scholes-double")));
}

TEST(Chart, ProgramsOnTheInterpreterGiveExecutedCountsAndNoTimes) {
  const Panel panel =
      only_panel(run_checked({BIF_PROGRAM, "programs", "--device", "xe", "--program",
                              "black-scholes", "--builds", "1", "--json", "-"})
                     .output);
  EXPECT_EQ(panel.title, "Instructions run on bmg");
  EXPECT_THAT(panel.ratios[1], ElementsAre(Key("black-scholes")));
}

TEST(Chart, TheAxisIsLogarithmicAndTheMeanGeometric) {
  const std::string svg = draw_chart(std::array{only_panel(bench_json(
      {timed("cos_f16", 0.25), timed("cos_f32", 1), timed("sin_f32", 9), timed("cos_f64", 4)}))});
  const auto x = [&](const std::string& type) {
    return position(svg, "href=\"#" + type + "\" x=\"");
  };
  EXPECT_LT(x("f16"), x("f32"));
  EXPECT_NEAR(x("f32") - x("f16"), x("f64") - x("f32"), 0.2);
  EXPECT_THAT(svg, HasSubstr(">3.00<"));
}

TEST(Chart, TheCommandDrawsAPanelForEachReportAndEscapesItsText) {
  const TemporaryFolder folder;
  write_file(folder / "cost.json", cost_json());
  write_file(folder / "a b.json", bench_json({timed("sin_f32", 2)}));
  EXPECT_THAT(
      run_checked({BIF_PROGRAM, "chart", folder / "cost.json", folder / "a b.json", "-o", "-"})
          .output,
      AllOf(HasSubstr("Instructions run on bmg"), HasSubstr(">&#60;A &#38; B&#62;<"),
            Not(HasSubstr("<A"))));
}

TEST(Chart, AnythingButAUsableReportIsRefusedAndNothingIsWritten) {
  const std::string wide =
      bench_json({timed("sin_f32", 2, {Shape::compute, Size::large, Inputs::wide})});
  const std::pair<std::string, std::string> cases[] = {
      {cost_json().substr(0, 99), "parse error"},
      {"[1]", "none of \"bif-cost\""},
      {R"({"format": "bif-conform", "version": 1})", "none of \"bif-cost\""},
      {R"({"format": "bif-cost", "version": 3})", "version 3"},
      {R"({"format": "bif-cost", "version": 1, "costs": []})", "no rows"},
      {R"({"format": "bif-cost", "version": 1})", "'costs' not found"},
      {std::string(100'000, '['), "nested too deeply"},
      {bench_json({timed("sin_f32", 0)}), "the ratio of sin is 0"},
      {wide, R"("inputs":"ordinary")"}};
  const TemporaryFolder folder;
  for (const auto& [json, cause] : cases) {
    write_file(folder / "in.json", json);
    const ProcessResult result =
        run_process({BIF_PROGRAM, "chart", folder / "in.json", "-o", folder / "out.svg"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, AllOf(HasSubstr("in.json cannot be charted"), HasSubstr(cause)));
    EXPECT_FALSE(exists(folder / "out.svg"));
  }
}

} // namespace
} // namespace bif::test
