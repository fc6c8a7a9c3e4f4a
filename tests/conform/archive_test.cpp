// Every function in the archive runs in some test. The archive stores equal code once, so a
// fragment stands for every target and variant that shares it. library_test.cpp makes the default
// run on Intel's CPU runtime, and this file runs each fragment that the default run leaves out.
#include "tests/conform/support.h"
#include "tools/conform/output/output.h"
#include "tools/device/devices.h"
#include "tools/libbif/archive.h"

#include <gmock/gmock.h>

#include <set>

namespace bif::conform {
namespace {

namespace archive = linker::archive;

pack::Flavour flavour_of(const device::Variant& variant) {
  return {variant.options.target, variant.options.relaxed, variant.options.flush_denormals};
}

/// The fragments that some calls reach.
class Reached {
public:
  /// Whether a call of the overload reaches any that are new. They are added.
  bool add(const catalogue::Overload& overload, const PlannedRow& row) {
    const std::size_t before = fragments_.size();
    const pack::Flavour flavour = flavour_of(row.result.variant);
    visit(archive::find_definition(overload.symbol, flavour), flavour);
    return fragments_.size() > before;
  }

  [[nodiscard]] bool holds(std::uint32_t fragment) const { return fragments_.contains(fragment); }

private:
  void visit(std::uint32_t first, pack::Flavour flavour) {
    for (std::vector pending = {first}; !pending.empty();) {
      const std::uint32_t fragment = pending.back();
      pending.pop_back();
      if (!visited_.emplace(fragment, flavour.index()).second) {
        continue;
      }
      fragments_.insert(fragment);
      for (const auto [kind, value] : archive::read_fragment(fragment)) {
        if (kind == pack::Token::fragment) {
          pending.push_back(value);
        } else if (kind == pack::Token::symbol) {
          pending.push_back(archive::find_definition(archive::symbol_name(value), flavour));
        }
      }
    }
  }

  std::set<std::uint32_t> fragments_;
  std::set<std::pair<std::uint32_t, unsigned>> visited_; ///< An import depends on the flavour.
};

class Archive : public testing::Test {
protected:
  Archive() {
    for (const Family& family : make_plan({}, *cpu)) {
      for (const PlannedRow& row : family.rows) {
        for (const catalogue::Overload* overload : row.overloads) {
          planned.add(*overload, row);
        }
      }
    }
    request.targets = {Target::generic, Target::intel_gpu};
    request.widths.assign(catalogue::all_widths.begin(), catalogue::all_widths.end());
    request.effort.samples = 256;
    rest = make_plan(request, *cpu);
    for (Family& family : rest) {
      for (PlannedRow& row : family.rows) {
        std::erase_if(row.overloads, [&](const catalogue::Overload* overload) {
          return !planned.add(*overload, row);
        });
      }
      std::erase_if(family.rows, [](const PlannedRow& row) { return row.overloads.empty(); });
    }
    std::erase_if(rest, [](const Family& family) { return family.rows.empty(); });
  }

  std::unique_ptr<device::Executor> cpu = device::open_executor("intel-cpu");
  Request request;
  std::vector<Family> rest;
  Reached planned; ///< By the default run and by `rest`.
};

TEST_F(Archive, HoldsNoFunctionThatNoTestRuns) {
  std::set<std::string_view> missed;
  for (std::uint32_t symbol = 0; symbol < archive::symbol_count(); ++symbol) {
    const std::string_view name = archive::symbol_name(symbol);
    for (const Target target : request.targets) {
      for (const Mode mode : {Mode::precise, Mode::relaxed, Mode::flush, Mode::relaxed_flush}) {
        if (!planned.holds(archive::find_definition(name, flavour_of(variant_of(target, mode))))) {
          missed.insert(name);
        }
      }
    }
  }
  EXPECT_THAT(missed, testing::IsEmpty());
}

TEST_F(Archive, ConformsWhereTheDefaultRunDoesNotReach) {
  conform::Run run(request, rest, *cpu);
  run.complete();
  Report& report = run.report();
  ASSERT_FALSE(report.results.empty());
  std::erase_if(report.results,
                [](const Result& result) { return has_run(result) && result.failures == 0; });
  EXPECT_TRUE(report.results.empty()) << to_table(report);
}

} // namespace
} // namespace bif::conform
