#include "tools/conform/run.h"

#include "tools/conform/model.h"
#include "tools/conform/random.h"
#include "tools/support/error.h"
#include "tools/support/parallel.h"
#include "tools/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <list>
#include <mutex>

namespace bif::conform {
namespace {

using catalogue::Scalar;

bool keeps_subnormals(const device::DeviceInfo& device, Scalar type) {
  if (type == Scalar::f16) {
    return device.keeps_f16_subnormals;
  }
  return type == Scalar::f64 ? device.keeps_f64_subnormals : device.keeps_f32_subnormals;
}

/// The variant without its tier, which each overload carries itself.
device::Variant build_variant(const Result& result) {
  device::Variant variant = result.variant;
  variant.options.accuracy = Accuracy::la;
  return variant;
}

/// The kernels of a family, built. One thread uses it at a time.
class Bench {
public:
  Bench(const Family& family, device::Executor& executor) : family_(family), executor_(executor) {
    for (const PlannedRow& planned : family.rows) {
      const device::Variant& variant = planned.result.variant;
      Liberties liberties = liberties_of(variant.options, variant.driver_options.value_or(""));
      liberties.flush |= !keeps_subnormals(executor.info(), planned.result.type);
      rows_.push_back({.result = planned.result,
                       .is_modelled = executor.info().api == "host",
                       .liberties = liberties,
                       .kernels = {}});
    }
    for (std::size_t first = 0, last = 0; first < rows_.size(); first = last) {
      while (last < rows_.size() && build_variant(rows_[last].result).options ==
                                        build_variant(rows_[first].result).options) {
        ++last;
      }
      build(first, last);
    }
  }

  [[nodiscard]] const Family& family() const { return family_; }

  /// One result for each row of the family.
  [[nodiscard]] std::vector<Result> check(const Effort& effort) const {
    std::vector<Row> runnable;
    std::ranges::copy_if(rows_, std::back_inserter(runnable), is_built);
    if (!runnable.empty()) {
      conform::check(*family_.function, runnable, effort);
    }
    std::vector<Result> results;
    results.reserve(rows_.size());
    auto checked = runnable.begin();
    for (const Row& row : rows_) {
      results.push_back(is_built(row) ? checked++->result : row.result);
    }
    return results;
  }

private:
  static bool is_built(const Row& row) { return !row.kernels.empty(); }

  /// A build that fails is a failure of its row, and the others still run.
  void build(std::size_t first, std::size_t last) {
    std::vector<const catalogue::Overload*> overloads;
    for (std::size_t i = first; i < last; ++i) {
      std::ranges::copy(family_.rows[i].overloads, std::back_inserter(overloads));
    }
    if (overloads.empty()) {
      return;
    }
    try {
      batches_.push_back(executor_.load(overloads, build_variant(rows_[first].result)));
    } catch (const Error& error) {
      if (last - first > 1) {
        build(first, first + 1);
        build(first + 1, last);
      } else {
        rows_[first].result.record(INFINITY, true, [&] {
          Call call;
          call.reason = fmt::format("cannot be built: {}", error.what());
          return call;
        });
      }
      return;
    }
    for (std::size_t i = first, index = 0; i < last; ++i) {
      for (const catalogue::Overload* overload : family_.rows[i].overloads) {
        rows_[i].kernels.push_back({overload, batches_.back().get(), index++});
      }
    }
  }

  const Family& family_;
  device::Executor& executor_;
  std::vector<std::unique_ptr<device::Batch>> batches_;
  std::vector<Row> rows_;
};

/// Names the inputs outright, and the rows by a digest.
std::string describe(const Request& request, const std::vector<Family>& plan) {
  const Effort& effort = request.effort;
  const std::string driver_options =
      request.driver_options ? ", driver options " + shell_word(*request.driver_options) : "";
  std::string rows = driver_options;
  std::size_t count = 0;
  for (const Family& family : plan) {
    for (const PlannedRow& row : family.rows) {
      const device::Variant& variant = row.result.variant;
      rows += fmt::format("{} {} {}", name_of(variant.options.target), name(mode_of(variant)),
                          variant.driver_builtins);
      for (const catalogue::Overload* overload : row.overloads) {
        rows += overload->symbol;
      }
      ++count;
    }
  }
  std::string text = fmt::format("{} rows ({:08x}), seed {}, {} samples", count,
                                 Random(0, rows).bits() >> 32, effort.seed, effort.samples);
  text += driver_options;
  text += effort.exhaustive ? ", exhaustive" : "";
  text += effort.max_ulp ? fmt::format(", at most {} ULP", *effort.max_ulp) : "";
  for (const device::ErrorModel& model : effort.models) {
    text += ", model " + to_text(model);
  }
  return text;
}

} // namespace

Run::Run(const Request& request, device::Executor& executor, Shard shard)
    : Run(request, make_plan(request, executor), executor, shard) {}

Run::Run(const Request& request, std::vector<Family> plan, device::Executor& executor, Shard shard)
    : effort_(request.effort), executor_(executor), plan_(std::move(plan)) {
  for (std::size_t family = 0; family < plan_.size(); ++family) {
    for (std::size_t part = 0; part < plan_[family].parts; ++part) {
      units_.push_back({family, part, report_.results.size()});
    }
    for (const PlannedRow& row : plan_[family].rows) {
      report_.results.push_back(row.result);
    }
  }
  report_.device = executor.info();
  report_.request = describe(request, plan_);
  report_.max_ulp = effort_.max_ulp;
  report_.shard = shard;
  report_.units = units_.size();
}

std::size_t Run::size() const {
  const Shard shard = report_.shard;
  return units_.size() / shard.count + (shard.index <= units_.size() % shard.count ? 1 : 0);
}

void Run::complete(const std::function<void()>& after_unit) {
  std::vector<std::size_t> pending;
  for (std::size_t unit = 0; unit < units_.size(); ++unit) {
    if (report_.shard.holds(unit) && !report_.done.contains(unit)) {
      pending.push_back(unit);
    }
  }
  std::mutex mutex;
  std::list<Bench> idle; // Kept for the next part of the same family.
  const auto start = std::chrono::steady_clock::now();
  const double earlier = report_.seconds;

  parallel_for(pending.size(), [&](std::size_t next) {
    const Unit& unit = units_[pending[next]];
    const Family& family = plan_[unit.family];
    std::list<Bench> own;
    {
      const std::scoped_lock lock(mutex);
      idle.remove_if([&](const Bench& bench) { return &bench.family() != &family; });
      if (!idle.empty()) {
        own.splice(own.end(), idle, idle.begin());
      }
    }
    if (own.empty()) {
      own.emplace_back(family, executor_);
    }
    Effort effort = effort_;
    effort.part = unit.part;
    const std::vector<Result> results = own.front().check(effort);

    const std::scoped_lock lock(mutex);
    idle.splice(idle.end(), own);
    for (std::size_t row = 0; row < results.size(); ++row) {
      accumulate(report_.results[unit.first_row + row], results[row]);
    }
    report_.done.insert(pending[next]);
    report_.seconds =
        earlier + std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (after_unit) {
      after_unit();
    }
  });
}

Result evaluate(const catalogue::Overload& overload, const device::Variant& variant,
                device::Executor& executor, const Effort& effort) {
  const Family family{overload.function, {plan_row({&overload}, variant, executor, effort)}};
  Result result = Bench(family, executor).check(effort).front();
  if (!result.worst || result.worst->symbol.empty()) {
    throw Error("{} on {}: {}", overload.symbol, executor.info().id,
                result.worst ? result.worst->reason : result.skipped);
  }
  return result;
}

} // namespace bif::conform
