#include "tests/verify/conform/support.h"
#include "tools/device/devices.h"
#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/progress.h"

#include <gtest/gtest.h>

namespace bif::conform {
namespace {

using test::error_of;

bool holds(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

class Reports : public testing::Test {
protected:
  Reports() {
    request.functions = {"log", "sincos"};
    request.accuracies = {Accuracy::la};
    request.types = {catalogue::Scalar::f32, catalogue::Scalar::f64};
    request.effort.samples = 500;
  }

  Report run(Shard shard = {}) { return run_whole(request, *host, shard); }

  static std::string findings(Report report) {
    report.seconds = 0;
    return to_json(report);
  }

  static std::string merge_error(const std::vector<Report>& shards) {
    return error_of([&] { merge(shards, std::vector<std::string>{"a", "b", "c"}); });
  }

  std::unique_ptr<device::Executor> host = device::open_executor("host");
  Request request;
};

TEST_F(Reports, SurviveJson) {
  request.effort.max_ulp = 0.4;
  const std::string json = to_json(run());
  EXPECT_EQ(to_json(parse_report(json, "a")), json);
}

TEST_F(Reports, ThatAreCutOrOfAnotherVersionAreRefused) {
  std::string json = to_json(run());
  for (std::size_t size = 0; size + 2 < json.size(); size += 211) {
    EXPECT_THROW(parse_report(json.substr(0, size), "a"), Error);
  }
  EXPECT_THROW(parse_report(std::string(100'000, '['), "a"), Error);
  json.replace(json.find(R"("version":2)"), 11, R"("version":3)");
  EXPECT_TRUE(holds(error_of([&] { parse_report(json, "a"); }), "version 3"));
}

TEST_F(Reports, WithNullForAHugeErrorOpen) {
  std::string json = to_json(run());
  const std::string_view profile = R"("profile":[)";
  json.insert(json.find(profile) + profile.size(), "[127,null],");
  EXPECT_EQ(parse_report(json, "a").results.at(0).profile.at(127), 1e30F);
}

TEST_F(Reports, OfVersionOneOpenWholeInEveryOutput) {
  const Report first = parse_report(read_file(BIF_TEST_DATA "/version-1.json"), "a");
  const Report report = parse_report(to_json(first), "a");
  EXPECT_EQ(to_json(report), to_json(first));
  ASSERT_EQ(report.results.size(), 4);
  const Result& tan = report.results[2];
  EXPECT_EQ(tan.failures, 616);
  EXPECT_EQ(tan.worst->got, "0x1.f4888p+32");
  EXPECT_FALSE(tan.profile.empty());
  for (const std::string& page :
       {to_table(report), to_html(report), to_junit(report), to_accuracy_page({&report, 1})}) {
    EXPECT_TRUE(holds(page, "imitated options -cl-fast-relaxed-math")) << page;
    EXPECT_TRUE(holds(page, "3.52e+16")) << page;
    EXPECT_FALSE(holds(page, "--igc-fast-math")) << page;
  }
}

TEST_F(Reports, KeepTheDriversOptionsAndTellRunsApartByThem) {
  const auto cpu = device::open_executor("intel-cpu");
  request.functions = {"fabs"};
  request.modes = {Mode::precise};
  request.widths = {1};
  std::set<std::string> requests;
  for (const auto& options : std::vector<std::optional<std::string>>{{}, "", "-w -D A='<b>'"}) {
    request.driver_options = options;
    const Report report = parse_report(to_json(run_whole(request, *cpu)), "a");
    EXPECT_EQ(report.results.at(0).variant.driver_options, options);
    EXPECT_FALSE(holds(to_html(report), "'<b>"));
    requests.insert(report.request);
  }
  EXPECT_EQ(requests.size(), 3);
}

TEST_F(Reports, MergedFromShardsEqualTheWholeRun) {
  const std::vector shards = {run({3, 3}), run({1, 3}), run({2, 3})};
  EXPECT_EQ(findings(merge(shards, std::vector<std::string>(3))), findings(run()));
}

TEST_F(Reports, AreNotMergedFromMissingOrMismatchedShards) {
  const Report first = run({1, 2});
  Report second = run({2, 2});
  EXPECT_EQ(merge_error({first}), "shard 2/2 is missing");
  EXPECT_EQ(merge_error({first, second, first}), "c repeats shard 1/2");
  EXPECT_EQ(merge_error({first, run({2, 3})}), "b is one of 3 shards, not of 2");
  second.done.erase(1);
  EXPECT_TRUE(holds(merge_error({first, second}), "b is unfinished"));
  second.build = "other";
  EXPECT_TRUE(holds(merge_error({first, second}), "different build"));
  request.effort.seed = 2;
  EXPECT_TRUE(holds(merge_error({first, run({2, 2})}), "different request"));
}

TEST_F(Reports, ResumeWithoutRepeatingWork) {
  const TemporaryFolder folder;
  Report interrupted = run({1, 2});
  interrupted.shard = {};
  write_file(folder / "run.json", to_json(interrupted));

  conform::Run resumed(request, *host);
  complete_with_progress(resumed, folder / "run.json");
  EXPECT_EQ(findings(parse_report(read_file(folder / "run.json"), "a")), findings(run()));

  request.effort.samples = 600;
  conform::Run other(request, *host);
  EXPECT_THROW(complete_with_progress(other, folder / "run.json"), Error);
}

TEST_F(Reports, KeepTextAsTextInMarkup) {
  request.effort.max_ulp = 0;
  Report report = run();
  report.device.name = report.device.id = report.request = "<b id='x'>&";
  report.results[0].function = report.results[0].worst->reason = report.device.name;
  for (const std::string& page : {to_html(report), to_junit(report)}) {
    EXPECT_FALSE(holds(page, "<b id"));
    EXPECT_TRUE(holds(page, "&#60;b id=&#39;x&#39;&#62;&#38;"));
  }
  EXPECT_FALSE(holds(to_accuracy_page({&report, 1}), "<b id"));
  EXPECT_TRUE(holds(to_table(report), R"(--device '<b id='\''x'\''>&')"));
}

TEST_F(Reports, InHtmlPlotEachRowAndNeedNoOtherFile) {
  const std::string page = to_html(run());
  EXPECT_TRUE(holds(page, R"(data-row="sincos f64 intel-gpu la flush")"));
  EXPECT_TRUE(holds(page, R"(<path class="within" d="M)"));
  EXPECT_FALSE(holds(page, "http") || holds(page, "src="));
}

TEST_F(Reports, PlotNoErrorsOfAnIntegerFunctionUnderAnyBound) {
  request.functions = {"clz"};
  request.types = {catalogue::Scalar::i32};
  request.effort.max_ulp = 1;
  const Result result = run().results.at(0);
  EXPECT_TRUE(has_run(result));
  EXPECT_TRUE(result.profile.empty());
}

TEST_F(Reports, GiveAnAccuracyPageThatSaysHowEachRowWasCovered) {
  request.types = {catalogue::Scalar::f16, catalogue::Scalar::f32};
  const std::string page = to_accuracy_page(std::vector{run()});
  EXPECT_TRUE(holds(page, "| log | f16 | 2 | "));
  EXPECT_TRUE(holds(page, "(exhaustive, modelled) |\n| log | f32 | 3 | "));
  EXPECT_TRUE(holds(page, " sampled, modelled) |"));
}

TEST_F(Reports, ShowTheModelPushingAPrimitiveToItsEnd) {
  request.functions = {"exp2"};
  request.types = {catalogue::Scalar::f32};
  request.modes = {Mode::precise};
  const double pushed = run().results.at(0).worst->error;
  request.effort.models = {device::ErrorModel()};
  EXPECT_GT(pushed, run().results.at(0).worst->error + 1);
}

} // namespace
} // namespace bif::conform
