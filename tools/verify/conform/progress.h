// What a long run needs: progress to watch, and a file from which to resume.
#pragma once

#include "tools/verify/conform/run.h"

#include <filesystem>

namespace bif::conform {

/// A digest of the running program and the libraries beside it.
std::string identify_build();

/// Shows progress on standard error. Unless `checkpoint` is empty, carries on from that file if it
/// exists, and keeps it up to date. Throws if it belongs to another run.
void complete_with_progress(Run& run, const std::filesystem::path& checkpoint);

} // namespace bif::conform
