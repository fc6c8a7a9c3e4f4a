// Finds the calls of builtins in one module, and rewrites each as tools/core/choice.h decides.
#pragma once

#include "tools/link/libbif/annotations.h"
#include "tools/link/libbif/copier.h"
#include "tools/link/libbif/imports.h"
#include "tools/link/libbif/modes.h"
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

  /// Completes `call` with what the module says of the site, and gives the builtin, if any.
  const catalogue::Overload* choose(const Site& site, Call call);
  [[nodiscard]] pack::Flavour flavour_for(const catalogue::Overload& choice,
                                          const spirv::Function& caller) const;
  void replace(const Site& site, const catalogue::Overload& choice, std::vector<Value> arguments);
  [[nodiscard]] std::vector<Value> values(std::span<const Id> ids) const;
  [[nodiscard]] Signature signature(const Site& site, std::span<const Value> arguments) const;

  const spirv::Module& module_;
  Options options_;
  spirv::Editor editor_;
  Copier copier_;
  spirv::Decorations decorations_;
  Annotations annotations_;
  Modes modes_;
  std::map<Id, Import> imports_;
  std::unordered_set<Id> still_called_; ///< The imports that some call is left to.
};

} // namespace bif::linker
