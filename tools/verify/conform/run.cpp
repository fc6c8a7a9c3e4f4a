#include "tools/verify/conform/run.h"

#include "tools/core/support/error.h"
#include "tools/core/support/parallel.h"
#include "tools/core/support/text.h"
#include "tools/verify/conform/built_families.h"
#include "tools/verify/conform/model.h"
#include "tools/verify/conform/random.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <list>
#include <mutex>

namespace bif::conform {
namespace {

/// The kernels that one job builds. More would save little, and leave processors idle at the end.
constexpr std::size_t most_kernels = 160;

std::size_t count_kernels(const Family& family) {
  std::size_t count = 0;
  for (const PlannedRow& row : family.rows) {
    count += row.overloads.size();
  }
  return count;
}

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

std::vector<std::vector<std::size_t>> Run::pending_jobs() const {
  std::vector<std::size_t> pending;
  std::size_t total = 0;
  for (std::size_t unit = 0; unit < units_.size(); ++unit) {
    if (report_.shard.holds(unit) && !report_.done.contains(unit)) {
      pending.push_back(unit);
      total += count_kernels(plan_[units_[unit].family]);
    }
  }
  const std::size_t limit = std::min(most_kernels, total / (std::size_t{4} * processor_count()));
  std::vector<std::vector<std::size_t>> jobs;
  std::size_t room = 0;
  for (const std::size_t unit : pending) {
    const Family& family = plan_[units_[unit].family];
    // A part of a long check is a job by itself.
    const std::size_t size = family.parts > 1 ? limit + 1 : count_kernels(family);
    if (size > room || jobs.empty()) {
      jobs.emplace_back();
      room = limit;
    }
    jobs.back().push_back(unit);
    room -= std::min(size, room);
  }
  return jobs;
}

void Run::complete(const std::function<void()>& after_unit) {
  const std::vector<std::vector<std::size_t>> jobs = pending_jobs();
  std::mutex mutex;
  std::list<BuiltFamilies> idle; // Kept for the next part of the same family.
  const auto start = std::chrono::steady_clock::now();
  const double earlier = report_.seconds;

  const auto record = [&](std::size_t unit, const std::vector<Result>& results) {
    const std::scoped_lock lock(mutex);
    for (std::size_t row = 0; row < results.size(); ++row) {
      accumulate(report_.results[units_[unit].first_row + row], results[row]);
    }
    report_.done.insert(unit);
    report_.seconds =
        earlier + std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (after_unit) {
      after_unit();
    }
  };
  parallel_for(jobs.size(), [&](std::size_t job) {
    std::vector<const Family*> families;
    for (const std::size_t unit : jobs[job]) {
      families.push_back(&plan_[units_[unit].family]);
    }
    std::list<BuiltFamilies> own;
    {
      const std::scoped_lock lock(mutex);
      idle.remove_if([&](const BuiltFamilies& built) { return !built.holds(*families.front()); });
      if (!idle.empty()) {
        own.splice(own.end(), idle, idle.begin());
      }
    }
    if (own.empty()) {
      own.emplace_back(families, executor_);
    }
    for (const std::size_t unit : jobs[job]) {
      Effort effort = effort_;
      effort.part = units_[unit].part;
      record(unit, own.front().check(plan_[units_[unit].family], effort));
    }
    const std::scoped_lock lock(mutex);
    idle.splice(idle.end(), own);
  });
}

Result evaluate(const catalogue::Overload& overload, const device::Variant& variant,
                device::Executor& executor, const Effort& effort) {
  const Family family{overload.function, {plan_row({&overload}, variant, executor, effort)}};
  Result result = BuiltFamilies(std::array{&family}, executor).check(family, effort).front();
  if (!result.worst || result.worst->symbol.empty()) {
    throw Error("{} on {}: {}", overload.symbol, executor.info().id,
                result.worst ? result.worst->reason : result.skipped);
  }
  return result;
}

} // namespace bif::conform
