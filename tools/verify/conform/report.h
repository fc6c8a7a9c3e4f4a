// The findings of a run, whole or in part.
#pragma once

#include "tools/verify/conform/result.h"

#include <set>
#include <span>

namespace bif::conform {

struct Shard {
  std::size_t index = 1; ///< From 1.
  std::size_t count = 1;

  [[nodiscard]] bool holds(std::size_t unit) const { return unit % count == index - 1; }
  bool operator==(const Shard&) const = default;
};

/// Reads `i/n`.
Shard parse_shard(std::string_view text);

struct Report {
  device::DeviceInfo device;
  std::string build;   ///< Identifies the program and the library that ran.
  std::string request; ///< Everything that decided the rows and their inputs, in words.
  std::optional<double> max_ulp;
  Shard shard;
  std::size_t units = 0;      ///< Of work, in all shards together.
  std::set<std::size_t> done; ///< The units whose findings are here.
  double seconds = 0;
  /// Every row of the request, in every shard. One that has not run has no inputs and no failures.
  std::vector<Result> results;

  [[nodiscard]] bool is_whole() const { return done.size() == units; }
  [[nodiscard]] std::size_t failed_rows() const;
};

inline bool has_run(const Result& result) {
  return result.inputs > 0 || result.failures > 0;
}

/// Adds the findings of a unit, or of a shard, to a row.
void accumulate(Result& total, const Result& part);

/// Throws, naming the difference, unless both come from the same request, device and build.
void require_same_run(const Report& report, const Report& other, std::string_view other_name);

/// Throws unless the reports are all the shards of one run, each finished and given once.
Report merge(std::span<const Report> reports, std::span<const std::string> names);

} // namespace bif::conform
