// The modes that each function runs in: its own, and those of everything that may call it.
#pragma once

#include "tools/core/choice.h"
#include "tools/link/spirv/decorations.h"

namespace bif::linker {

class Modes {
public:
  /// `flush_by_default` holds where the module says nothing of subnormals.
  Modes(const spirv::Module& module, const spirv::Decorations& decorations, bool flush_by_default);

  /// If its callers disagree a function keeps subnormals, which the flush rules always allow.
  [[nodiscard]] bool flushes(const spirv::Function& function, catalogue::Scalar type) const;
  [[nodiscard]] Environment environment(const spirv::Function& function) const;

private:
  /// A set of floating formats, with one bit for each Scalar.
  using Formats = unsigned;

  struct Node {
    Formats stated = 0; ///< By the function itself, whoever calls it.
    Formats kept = 0;
    Formats flushed = 0;
    Environment environment;
    std::vector<std::size_t> callees;

    void state(Formats formats, bool flush);
    /// Returns whether anything changed.
    bool inherit(const Node& caller);
    void read_mode(spirv::Instruction mode);
    void read_decoration(spirv::Instruction decoration);
  };

  [[nodiscard]] std::size_t index_of(const spirv::Function& function) const;
  [[nodiscard]] std::size_t index_of(spirv::Id function) const;
  void read_modes(const spirv::Decorations& decorations);
  void read_calls();
  void spread_to_callees();

  const spirv::Module& module_;
  bool flush_by_default_;
  /// In the order of the module's functions. One more stands for any call through a pointer.
  std::vector<Node> nodes_;
};

} // namespace bif::linker
