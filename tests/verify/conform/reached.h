// The archive stores equal code once, so a fragment stands for every target and variant that shares
// it, and a test need run it only once.
#pragma once

#include "tests/verify/conform/support.h"
#include "tools/link/libbif/archive.h"
#include "tools/verify/conform/output/output.h"

#include <gmock/gmock.h>

#include <set>

namespace bif::conform {

namespace archive = linker::archive;

inline pack::Flavour flavour_of(const device::Variant& variant) {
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

  /// The request's plan, less the overloads that reach nothing new.
  std::vector<Family> add_plan(const Request& request, const device::Executor& executor) {
    std::vector<Family> plan = make_plan(request, executor);
    for (Family& family : plan) {
      for (PlannedRow& row : family.rows) {
        std::erase_if(row.overloads,
                      [&](const catalogue::Overload* overload) { return !add(*overload, row); });
      }
      std::erase_if(family.rows, [](const PlannedRow& row) { return row.overloads.empty(); });
    }
    std::erase_if(plan, [](const Family& family) { return family.rows.empty(); });
    return plan;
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

inline void expect_plan_passes(const Request& request, std::vector<Family> plan,
                               device::Executor& executor) {
  Run run(request, std::move(plan), executor);
  run.complete();
  Report& report = run.report();
  ASSERT_FALSE(report.results.empty());
  std::erase_if(report.results,
                [](const Result& result) { return has_run(result) && result.failures == 0; });
  EXPECT_TRUE(report.results.empty()) << to_table(report);
}

} // namespace bif::conform
