#include "tools/verify/conform/built_families.h"

#include "tools/core/support/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bif::conform {
namespace {

Row unbuilt_row(const Result& result, const device::DeviceInfo& device) {
  const device::Variant& variant = result.variant;
  Liberties liberties = liberties_of(variant.options, variant.driver_options.value_or(""));
  liberties.flush |= device.flushes(result.type);
  return {
      .result = result, .is_modelled = device.is_modelled(), .liberties = liberties, .kernels = {}};
}

/// The variant without its tier, which each overload carries itself.
device::Variant build_variant(const Row& row) {
  device::Variant variant = row.result.variant;
  variant.options.accuracy = Accuracy::la;
  return variant;
}

bool is_built(const Row& row) {
  return !row.kernels.empty();
}

} // namespace

BuiltFamilies::BuiltFamilies(std::span<const Family* const> families, device::Executor& executor) {
  std::vector<Wanted> wanted;
  for (const Family* family : families) {
    std::vector<Row>& rows = rows_[family];
    rows.reserve(family->rows.size());
    for (const PlannedRow& planned : family->rows) {
      rows.push_back(unbuilt_row(planned.result, executor.info()));
      if (!planned.overloads.empty()) {
        wanted.push_back({&planned, &rows.back()});
      }
    }
  }
  for (auto first = wanted.begin(); first != wanted.end();) {
    const device::Variant variant = build_variant(*first->row);
    const auto last = std::stable_partition(first, wanted.end(), [&](const Wanted& other) {
      return build_variant(*other.row) == variant;
    });
    build({first, last}, executor);
    first = last;
  }
}

void BuiltFamilies::build(std::span<const Wanted> rows, device::Executor& executor) {
  std::vector<const catalogue::Overload*> overloads;
  for (const Wanted& wanted : rows) {
    std::ranges::copy(wanted.planned->overloads, std::back_inserter(overloads));
  }
  try {
    batches_.push_back(executor.load(overloads, build_variant(*rows.front().row)));
  } catch (const Error& error) {
    if (rows.size() > 1) {
      build(rows.first(rows.size() / 2), executor);
      build(rows.subspan(rows.size() / 2), executor);
    } else {
      rows.front().row->result.record(INFINITY, true, [&] {
        Call call;
        call.reason = fmt::format("cannot be built: {}", error.what());
        return call;
      });
    }
    return;
  }
  std::size_t index = 0;
  for (const Wanted& wanted : rows) {
    for (const catalogue::Overload* overload : wanted.planned->overloads) {
      wanted.row->kernels.push_back({overload, batches_.back().get(), index++});
    }
  }
}

std::vector<Result> BuiltFamilies::check(const Family& family, const Effort& effort) const {
  const std::vector<Row>& rows = rows_.at(&family);
  std::vector<Row> runnable;
  std::ranges::copy_if(rows, std::back_inserter(runnable), is_built);
  if (!runnable.empty()) {
    conform::check(*family.function, runnable, effort);
  }
  std::vector<Result> results;
  results.reserve(rows.size());
  auto checked = runnable.begin();
  for (const Row& row : rows) {
    results.push_back(is_built(row) ? checked++->result : row.result);
  }
  return results;
}

} // namespace bif::conform
