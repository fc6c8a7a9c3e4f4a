#pragma once

namespace bif {

/// From now on SIGINT, SIGTERM and SIGHUP clear away the leftovers (leftovers.h), and then end the
/// process as they would have. A signal that is ignored stays so. Only a program may call this,
/// before it starts a thread: a library must leave its host's signals alone. The signals are
/// blocked, so unblock them for any other program that you run, as run_process does.
void clean_up_on_interrupt();

} // namespace bif
