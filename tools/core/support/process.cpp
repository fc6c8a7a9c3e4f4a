#include "tools/core/support/process.h"

#include "tools/core/support/descriptor.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/leftovers.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace bif {
namespace {

/// Collects one of a child's streams in memory. Unlike a pipe, it never fills up and blocks.
class Capture {
public:
  [[nodiscard]] int number() const { return file_.number(); }

  [[nodiscard]] std::string text() const {
    ::lseek(number(), 0, SEEK_SET);
    return file_.read_all(max_file_size);
  }

private:
  Descriptor file_{::memfd_create("bif-capture", MFD_CLOEXEC), "a program's output"};
};

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(),
                         [](const std::string& text) { return const_cast<char*>(text.c_str()); });
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& overrides) {
  std::vector<std::string> all = overrides;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string_view key = text.substr(0, text.find('=') + 1);
    if (std::ranges::none_of(overrides, [&](const auto& own) { return own.starts_with(key); })) {
      all.emplace_back(text);
    }
  }
  return all;
}

pid_t spawn(const std::vector<std::string>& command, const ProcessOptions& options,
            const Capture& output, const Capture& errors) {
  const std::vector<std::string> environment = environment_with(options.environment);
  const std::vector<char*> argv = c_strings(command);
  const std::vector<char*> envp = c_strings(environment);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, options.input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.number(), STDERR_FILENO);
  if (!options.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  ::sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  const std::lock_guard lock(leftovers().mutex);
  pid_t child = 0;
  const int failure =
      posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), envp.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw Error("cannot run {}: {}", command[0], describe_errno(failure));
  }
  leftovers().children.insert(child);
  return child;
}

/// The child is not reaped here, so no other process can get its id while an interrupt may use it.
void await_end(pid_t child) {
  siginfo_t ended{};
  while (::waitid(P_PID, child, &ended, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
  }
  const std::lock_guard lock(leftovers().mutex);
  leftovers().children.erase(child);
}

} // namespace

std::string find_program(const char* variable, const std::filesystem::path& built_with) {
  if (const char* chosen = std::getenv(variable); chosen != nullptr && *chosen != '\0') {
    return chosen;
  }
  std::error_code unreachable;
  return std::filesystem::exists(built_with, unreachable) ? built_with : built_with.filename();
}

ProcessResult run_process(const std::vector<std::string>& command, const ProcessOptions& options) {
  const Capture output;
  const Capture errors;
  const pid_t child = spawn(command, options, output, errors);
  int status = 0;
  rusage usage{};
  await_end(child);
  if (::wait4(child, &status, 0, &usage) < 0) {
    throw Error("cannot wait for {}: {}", command[0], describe_errno(errno));
  }
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .output = output.text(),
          .errors = errors.text(),
          .peak_memory = static_cast<std::size_t>(usage.ru_maxrss) * 1024};
}

ProcessResult run_checked(const std::vector<std::string>& command, const ProcessOptions& options) {
  ProcessResult result = run_process(command, options);
  if (result.status != 0) {
    std::string printed = result.output + result.errors;
    printed.erase(printed.find_last_not_of('\n') + 1);
    throw Error("{} ended with status {}:\n{}",
                std::filesystem::path(command[0]).filename().string(), result.status, printed);
  }
  return result;
}

} // namespace bif
