// Runs the machine code that Intel's compiler makes, without a GPU.
#pragma once

#include "tools/device/host/settings.h"
#include "tools/device/xe/binary.h"
#include "tools/device/xe/code.h"
#include "tools/device/xe/memory.h"
#include "tools/device/xe/ocloc.h"

#include <variant>

namespace bif::xe {

/// The bytes of an argument that is passed by value, or the buffer that a pointer points to.
using Argument = std::variant<std::span<const std::byte>, Buffer>;

/// A launch in one dimension.
struct Launch {
  std::string kernel;
  std::size_t items = 1;
  std::size_t group_size = 0; ///< Divides `items`; 0 lets the interpreter choose.
  std::vector<Argument> arguments = {};
  host::Settings model = {}; ///< How the approximate instructions err. By default they do not.
};

/// What a launch executed. An instruction counts once for each thread, whatever its lanes.
struct Executed {
  std::uint64_t threads = 0;
  std::array<std::uint64_t, pipes> by_pipe = {};

  [[nodiscard]] std::uint64_t operator[](Pipe pipe) const {
    return by_pipe.at(static_cast<std::size_t>(pipe));
  }
};

class Interpreter {
public:
  /// Throws if any kernel has an instruction that the interpreter does not know.
  explicit Interpreter(Compiled compiled);

  /// Throws if a thread leaves its memory or never ends. Any thread may call it. Each launch starts
  /// with the module's initial data.
  Executed run(const Launch& launch) const; // NOLINT(modernize-use-nodiscard)

  [[nodiscard]] const Code& code(const std::string& kernel) const;

private:
  Binary binary_;
  std::map<std::string, Code> kernels_;
};

} // namespace bif::xe
