#include "tools/cli/command.h"
#include "tools/core/support/descriptor.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/interrupt.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace {

/// `bif` itself loads no OpenCL and no MPFR. It hands what it does not know, the list of commands
/// included, to the program beside it that has every command, if that was built.
void hand_over_unknown_command(int argc, char** argv) {
  const std::string_view name = argc > 1 ? argv[1] : "";
  const auto is_named = [&](const bif::cli::Registration& entry) { return entry.name == name; };
  if (std::ranges::any_of(bif::cli::registry(), is_named)) {
    return;
  }
  const std::filesystem::path full = bif::program_folder() / "bif-full";
  if (std::filesystem::exists(full) && !std::filesystem::equivalent(full, "/proc/self/exe")) {
    ::execv(full.c_str(), argv);
    throw bif::Error("cannot run {}: {}", full.string(), bif::describe_errno(errno));
  }
}

} // namespace

int main(int argc, char** argv) {
  try {
    hand_over_unknown_command(argc, argv);
    bif::clean_up_on_interrupt();
    return static_cast<int>(bif::cli::dispatch(argc, argv));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bif: %s\n", error.what());
    return static_cast<int>(bif::cli::Status::bad_input);
  }
}
