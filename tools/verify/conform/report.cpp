#include "tools/verify/conform/report.h"

#include "tools/core/support/error.h"
#include "tools/core/support/text.h"

#include <algorithm>

namespace bif::conform {

Shard parse_shard(std::string_view text) {
  const std::vector<std::string> parts = split(text, "/");
  const Shard shard = {parse_number<std::size_t>(parts.front()).value_or(0),
                       parse_number<std::size_t>(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count) {
    throw Error("'{}' is not a shard: give i/n, with i from 1 to n", text);
  }
  return shard;
}

std::size_t Report::failed_rows() const {
  return std::ranges::count_if(results, [](const Result& result) { return result.failures > 0; });
}

void accumulate(Result& total, const Result& part) {
  // A check refines the bound, so the first part that ran replaces the row as planned.
  if (has_run(total)) {
    total.absorb(part);
  } else {
    total = part;
  }
}

void require_same_run(const Report& report, const Report& other, std::string_view other_name) {
  const auto require = [&](std::string_view what, const std::string& ours,
                           const std::string& theirs) {
    if (ours != theirs) {
      throw Error("{} is from a different {}: '{}', not '{}'", other_name, what, theirs, ours);
    }
  };
  require("request", report.request, other.request);
  require("device", report.device.name, other.device.name);
  require("driver", report.device.driver, other.device.driver);
  require("build", report.build, other.build);
  if (report.units != other.units || report.results.size() != other.results.size()) {
    throw Error("{} does not hold the same rows as its request", other_name);
  }
}

Report merge(std::span<const Report> reports, std::span<const std::string> names) {
  Report total = reports.front();
  std::set<std::size_t> shards;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    const Report& report = reports[i];
    const Shard shard = report.shard;
    require_same_run(total, report, names[i]);
    if (shard.count != total.shard.count) {
      throw Error("{} is one of {} shards, not of {}", names[i], shard.count, total.shard.count);
    }
    if (!shards.insert(shard.index).second) {
      throw Error("{} repeats shard {}/{}", names[i], shard.index, shard.count);
    }
    for (std::size_t unit = shard.index - 1; unit < report.units; unit += shard.count) {
      if (!report.done.contains(unit)) {
        throw Error("{} is unfinished; complete it with --resume", names[i]);
      }
    }
    if (i > 0) {
      total.done.insert(report.done.begin(), report.done.end());
      total.seconds += report.seconds;
      for (std::size_t row = 0; row < total.results.size(); ++row) {
        accumulate(total.results[row], report.results[row]);
      }
    }
  }
  for (std::size_t index = 1; index <= total.shard.count; ++index) {
    if (!shards.contains(index)) {
      throw Error("shard {}/{} is missing", index, total.shard.count);
    }
  }
  total.shard = {};
  return total;
}

} // namespace bif::conform
