// Copies functions from the archive into a module: each once, with all that it needs.
#pragma once

#include "tools/core/archive_format.h"
#include "tools/link/libbif/calls.h"

#include <unordered_set>

namespace bif::linker {

/// How the name of every private copy starts. No C identifier does, so no driver has a builtin to
/// put in its place.
inline constexpr std::string_view private_prefix = "bif.";

/// The copies that an earlier link left in a module.
std::unordered_set<Id> find_private_copies(const spirv::Module& module);

class Copier {
public:
  explicit Copier(spirv::Editor& editor) : editor_(editor) {}

  const Callee& function(std::string_view symbol, pack::Flavour flavour);

private:
  Id copy_symbol(std::string_view symbol, pack::Flavour flavour);
  Id copy(std::uint32_t fragment, pack::Flavour flavour, std::string_view name);
  Id resolve_import(std::vector<pack::Token> tokens, pack::Flavour flavour);
  Id define(std::span<const pack::Token> tokens, std::string_view name);
  spirv::Words allocate_locals(std::span<const pack::Token> tokens);

  spirv::Editor& editor_;
  std::map<std::pair<unsigned, std::uint32_t>, Id> copies_; ///< By flavour and fragment.
  std::map<Id, Callee> callees_;
};

} // namespace bif::linker
