// Runs other programs, never through a shell.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace bif {

struct ProcessOptions {
  std::vector<std::string> environment = {}; ///< `NAME=value`, over this process's own.
  std::filesystem::path folder = {};         ///< Where it runs; by default, here.
  std::filesystem::path input = "/dev/null"; ///< Its standard input.
};

struct ProcessResult {
  int status = 0; ///< The exit status, or 128 plus the signal that ended it.
  std::string output;
  std::string errors;
  std::size_t peak_memory = 0; ///< Resident bytes; at least what the caller had when it started.
};

/// The program that the environment's `variable` names, else the one that the build knew, else one
/// of that name on PATH.
std::string find_program(const char* variable, const std::filesystem::path& built_with);

/// `command[0]` is a path, or a name on PATH. Throws only if it cannot be started.
ProcessResult run_process(const std::vector<std::string>& command,
                          const ProcessOptions& options = {});

/// The same, but a status other than 0 throws, with what the program printed.
ProcessResult run_checked(const std::vector<std::string>& command,
                          const ProcessOptions& options = {});

} // namespace bif
