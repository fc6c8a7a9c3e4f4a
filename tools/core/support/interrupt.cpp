#include "tools/core/support/interrupt.h"

#include "tools/core/support/leftovers.h"

#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace bif {
namespace {

/// The lock is never given back, so the other threads stop before they make anything more.
void clean_up_and_end(int signal) {
  leftovers().mutex.lock();
  for (const pid_t child : leftovers().children) {
    ::kill(child, SIGKILL);
    siginfo_t ended{};
    ::waitid(P_PID, child, &ended, WEXITED | WNOWAIT);
  }
  for (const std::filesystem::path& path : leftovers().paths) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  sigset_t only;
  ::sigemptyset(&only);
  ::sigaddset(&only, signal);
  std::signal(signal, SIG_DFL);
  ::pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
}

} // namespace

void clean_up_on_interrupt() {
  sigset_t signals;
  ::sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action{};
    if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
      ::sigaddset(&signals, signal);
    }
  }
  // Unlike a handler, a thread may take locks, and no OpenCL runtime can replace it with its own.
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals] {
    if (int signal = 0; ::sigwait(&signals, &signal) == 0) {
      clean_up_and_end(signal);
    }
  }).detach();
  // A write past `ulimit -f` then fails like any other, and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace bif
