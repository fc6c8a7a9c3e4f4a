// Where subnormals are flushed: by the module's own modes, or failing those by the option.
#pragma once

#include "tools/core/catalogue/types.h"
#include "tools/link/spirv/module.h"

namespace bif::linker {

/// A function runs in the modes of the entry points that reach it. If they disagree it keeps
/// subnormals, which the flush rules always allow.
class DenormalModes {
public:
  DenormalModes(const spirv::Module& module, bool flush_by_default);

  [[nodiscard]] bool flushes(const spirv::Function& function, catalogue::Scalar type) const;

private:
  /// Each is a set of widths: 16, 32 and 64 happen to be distinct bits.
  struct Modes {
    unsigned stated = 0; ///< By the function itself, whoever calls it.
    unsigned kept = 0;
    unsigned flushed = 0;
  };

  Modes& modes_of(spirv::Id function);
  void state(spirv::Id function, unsigned widths, bool flush);
  void read_modes();
  void spread_to_callees();

  const spirv::Module& module_;
  bool flush_by_default_;
  std::vector<Modes> modes_; ///< In the order of the module's functions.
};

} // namespace bif::linker
