#include "tools/device/xe/interpreter.h"

#include "tools/core/support/error.h"
#include "tools/core/support/parallel.h"
#include "tools/device/xe/lanes.h"
#include "tools/device/xe/payload.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

namespace bif::xe {
namespace {

/// A thread that has run this many instructions is taken never to end.
constexpr std::uint64_t most_steps = 1 << 27;
/// The hardware threads that one host thread takes at a time.
constexpr std::size_t share = 2048;

/// One hardware thread's registers, used by each thread of some groups in turn.
class Slot {
public:
  Slot(const Code& code, const Payload& payload, const host::Settings& model)
      : code_(code), payload_(payload) {
    // A kernel that reads a register before writing it should not get away with a zero.
    std::fill_n(thread_->registers.begin(), place::addresses, std::byte{0xa5});
    thread_->waiting.resize(code.instructions().size() + 1);
    thread_->memory = payload.memory();
    thread_->model = model;
  }
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() { set_rounding(0); }

  void run_group(std::size_t group) {
    for (std::size_t index = 0; index < payload_.threads_in_group(); ++index) {
      payload_.dispatch(*thread_, group, index);
      set_rounding(0);
      run_thread(*thread_);
      ++executed_.threads;
    }
  }

  [[nodiscard]] const Executed& executed() const { return executed_; }

private:
  void run_thread(Thread& thread) {
    const std::vector<Instruction>& instructions = code_.instructions();
    for (std::uint64_t steps = 0; !thread.has_ended; ++steps) {
      if (thread.next >= instructions.size() || steps == most_steps) {
        throw steps == most_steps ? Error("a thread has not ended after {} instructions", steps)
                                  : Error("a thread has run past the last instruction");
      }
      thread.active |= std::exchange(thread.waiting[thread.next], 0);
      const Instruction& instruction = instructions[thread.next++];
      ++executed_.by_pipe[static_cast<std::size_t>(instruction.pipe)];
      try {
        instruction.behaviour(thread, instruction);
      } catch (const Error& error) {
        throw Error("{}: {}", code_.text_of(instruction), error.what());
      }
    }
  }

  const Code& code_;
  const Payload& payload_;
  std::unique_ptr<Thread> thread_ = std::make_unique<Thread>();
  Executed executed_;
};

Executed run_groups(const Code& code, const Payload& payload, const host::Settings& model) {
  const std::size_t groups = share / payload.threads_in_group();
  Executed total;
  std::mutex mutex;
  parallel_for((payload.groups() + groups - 1) / groups, [&](std::size_t part) {
    Slot slot(code, payload, model);
    for (std::size_t group = part * groups; group < std::min((part + 1) * groups, payload.groups());
         ++group) {
      slot.run_group(group);
    }
    const std::scoped_lock lock(mutex);
    total.threads += slot.executed().threads;
    std::ranges::transform(total.by_pipe, slot.executed().by_pipe, total.by_pipe.begin(),
                           std::plus());
  });
  return total;
}

} // namespace

Interpreter::Interpreter(Compiled compiled) : binary_(parse_binary(compiled.binary)) {
  for (auto& [kernel, listing] : compiled.listings) {
    if (!binary_.layouts.contains(kernel)) {
      throw Error("{}: the interpreter runs only kernels, not functions that are compiled apart",
                  kernel);
    }
    kernels_.emplace(kernel, naming_errors(kernel, [&] { return Code(std::move(listing)); }));
  }
}

const Code& Interpreter::code(const std::string& kernel) const {
  const auto found = kernels_.find(kernel);
  if (found == kernels_.end()) {
    throw Error("the module has no kernel called {}", kernel);
  }
  return found->second;
}

Executed Interpreter::run(const Launch& launch) const {
  const Code& kernel = code(launch.kernel);
  return naming_errors(launch.kernel, [&] {
    std::vector<std::byte> globals = binary_.globals;
    return run_groups(kernel, Payload(launch, binary_.layouts.at(launch.kernel), binary_, globals),
                      launch.model);
  });
}

} // namespace bif::xe
