// What this process must not leave behind if a signal ends it: temporary files, and the programs
// that it is running.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <mutex>
#include <set>

namespace bif {

struct Leftovers {
  /// Hold it while you make or remove a thing and its entry, so that no interrupt comes between.
  std::mutex mutex;
  std::set<std::filesystem::path> paths;
  std::set<pid_t> children;
};

Leftovers& leftovers();

} // namespace bif
