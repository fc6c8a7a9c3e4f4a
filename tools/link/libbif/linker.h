// Finds the calls of builtins in one module, chooses a variant for each, and rewrites it.
#pragma once

#include "tools/link/libbif/annotations.h"
#include "tools/link/libbif/copier.h"
#include "tools/link/libbif/denormals.h"
#include "tools/link/libbif/imports.h"
#include "tools/link/libbif/signature.h"

namespace bif::linker {

class Linker {
public:
  Linker(const spirv::Module& module, const Options& options);

  spirv::Words run();

private:
  /// An instruction of the user's, and the function that holds it.
  struct Site {
    const spirv::Function& function;
    spirv::Instruction instruction;

    [[nodiscard]] Value result() const { return {instruction[1], instruction[2]}; }
  };

  void link_instruction(const Site& site);
  void link_import(const Site& site);
  void link_arithmetic(const Site& site);
  void retire(const Import& import);

  [[nodiscard]] const catalogue::Overload& choose(const catalogue::Overload& called,
                                                  std::optional<float> max_error,
                                                  bool is_tier_named) const;
  const Callee& copy(const catalogue::Overload& choice, const spirv::Function& caller);
  void replace(const Site& site, const catalogue::Overload& choice, std::vector<Value> arguments);
  [[nodiscard]] std::vector<Value> values(std::span<const Id> ids) const;
  [[nodiscard]] Signature signature(const Site& site, std::span<const Value> arguments) const;

  const spirv::Module& module_;
  Options options_;
  spirv::Editor editor_;
  Copier copier_;
  Annotations annotations_;
  DenormalModes denormals_;
  std::map<Id, Import> imports_;
};

} // namespace bif::linker
