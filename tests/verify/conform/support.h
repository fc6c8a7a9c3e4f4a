#pragma once

#include "tests/support.h"
#include "tools/core/catalogue/lookup.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"
#include "tools/verify/conform/run.h"

namespace bif::conform {

/// The rows of a file of tab-separated values in this folder, without its heading.
inline std::vector<std::vector<std::string>> read_rows(const std::string& name) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split_words(read_file(BIF_TEST_DATA "/" + name), "\n")) {
    rows.push_back(split(line, "\t"));
  }
  rows.erase(rows.begin());
  return rows;
}

inline const catalogue::Overload& scalar_overload(std::string_view function, std::string_view type,
                                                  Accuracy accuracy = Accuracy::la) {
  const catalogue::Overload* overload = usual_overload(catalogue::function_named(function),
                                                       catalogue::type_named(type), accuracy, {});
  if (overload == nullptr) {
    throw Error("{} has no such overload in {}", function, type);
  }
  return *overload;
}

inline Report run_whole(const Request& request, device::Executor& executor, Shard shard = {}) {
  Run run(request, executor, shard);
  run.complete();
  return run.report();
}

} // namespace bif::conform
