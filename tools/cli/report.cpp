#include "tools/cli/judging.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/verify/conform/output/output.h"

#include <algorithm>

namespace bif::cli {
namespace {

class Report : public Command {
  void declare(Arguments& arguments) override {
    arguments_ = &arguments;
    arguments.option("reports", paths_, "JSON from `bif conform`: one run, or all of its shards")
        .placeholder("FILE")
        .required();
    reports_.declare(arguments);
    arguments
        .option("--accuracy-table", page_, "Instead, write the manual's page from many whole runs")
        .placeholder("FILE");
  }

  Status run() override {
    arguments_->refuse_with("--accuracy-table", {"--json", "--junit", "--html"});
    check_outputs(page_.empty() ? reports_.destinations() : Paths{page_},
                  {paths_.begin(), paths_.end()});
    std::vector<conform::Report> reports;
    for (const std::string& path : paths_) {
      reports.push_back(conform::parse_report(read_file(path), input_name(path)));
      if (!page_.empty() && !reports.back().is_whole()) {
        throw Error("{} holds only part of a run; finish it, or merge its shards first", path);
      }
    }
    if (page_.empty()) {
      return reports_.publish(conform::merge(reports, paths_));
    }
    write_file(page_, conform::to_accuracy_page(reports));
    return std::ranges::any_of(reports, &conform::Report::failed_rows) ? Status::check_failed
                                                                       : Status::done;
  }

  const Arguments* arguments_ = nullptr;
  std::vector<std::string> paths_;
  ReportOptions reports_;
  std::string page_;
};

const Registered<Report> registered("report", "Merge, convert or tabulate conformance reports");

} // namespace
} // namespace bif::cli
