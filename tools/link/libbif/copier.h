// Copies functions from the archive into a module: each once, with all that it needs.
#pragma once

#include "tools/core/archive_format.h"
#include "tools/link/libbif/calls.h"

#include <unordered_set>

namespace bif::linker {

/// How the name of every private copy starts. No C identifier does, so no driver has a builtin to
/// put in its place.
inline constexpr std::string_view private_prefix = "bif.";

/// The name of the copy of a symbol, such as `bif.exp_f32.intel_gpu.relaxed`. The translator merges
/// functions of one name, and a module may be joined to others, so the name must settle the code.
std::string private_name(std::string_view symbol, pack::Flavour flavour);

/// The copies that an earlier link left in a module.
std::unordered_set<Id> find_private_copies(const spirv::Module& module);

class Copier {
public:
  explicit Copier(spirv::Editor& editor) : editor_(editor) {}

  const Callee& function(std::string_view symbol, pack::Flavour flavour);

private:
  struct Source {
    std::uint32_t fragment = 0;
    pack::Flavour flavour;
    std::string_view symbol = {}; ///< Empty for what only other fragments refer to.

    /// Without a symbol, it is made of `kind` and the fragment's fingerprint.
    [[nodiscard]] std::string name(std::string_view kind) const;
  };

  Id copy_symbol(std::string_view symbol, pack::Flavour flavour);
  Id copy(const Source& source);
  Id resolve_import(std::vector<pack::Token> tokens, const Source& source);
  Id define(std::span<const pack::Token> tokens, const Source& source);
  spirv::Words allocate_locals(std::span<const pack::Token> tokens);

  spirv::Editor& editor_;
  std::map<std::pair<unsigned, std::uint32_t>, Id> copies_; ///< By flavour and fragment.
  std::map<Id, Callee> callees_;
};

} // namespace bif::linker
