#pragma once

#include "tools/core/archive_format.h"

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace bif::pack {

/// Builds an archive.
class Writer {
public:
  /// These give the index, which is an old one for what was seen before.
  std::uint32_t add_fragment(std::string tokens);
  std::uint32_t add_symbol(std::string_view name);

  /// The first definition stands: the others are copies of an inline function or a template.
  void define(std::string_view name, std::span<const Flavour> flavours, std::uint32_t fragment);

  [[nodiscard]] std::string finish() const;

private:
  struct Pool {
    std::unordered_map<std::string, std::uint32_t> indices;
    std::vector<std::string_view> entries;

    std::uint32_t intern(std::string text);
  };

  Pool fragments_;
  Pool symbols_;
  std::vector<std::uint32_t> definitions_;
};

} // namespace bif::pack
