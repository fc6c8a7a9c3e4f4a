// The archive that bif-pack writes and the linker embeds.
//
// A fragment is one type, constant, variable or function, followed by its decorations. Equal
// fragments are stored once. Each word is a token that says what it stands for, so that the linker
// can copy a fragment with no knowledge of its opcodes.
//
//   Header
//   uint32 starts[fragments + symbols + 1]    in `bytes`: each fragment, then each symbol's name
//   uint32 by_name[symbols]                   the symbols in alphabetical order
//   uint32 definitions[symbols][flavours]     a fragment, or `undefined`
//   char   bytes[]
#pragma once

#include "tools/core/targets.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace bif::pack {

struct Header {
  std::uint32_t fragments;
  std::uint32_t symbols;
};

inline constexpr std::uint32_t undefined = ~0U;

/// One build of the library: a packed target, with its flags folded.
struct Flavour {
  static constexpr unsigned variants = 4;
  static constexpr unsigned count =
      variants * std::ranges::count_if(target_list, &TargetInfo::is_packed);

  Target target = Target::generic;
  bool relaxed = false;
  bool flush = false;

  [[nodiscard]] unsigned index() const {
    const auto earlier =
        std::ranges::count_if(target_list.data(), &info_of(target), &TargetInfo::is_packed);
    return static_cast<unsigned>(earlier) * variants + (relaxed ? 2 : 0) + (flush ? 1 : 0);
  }
};

struct Token {
  enum Kind : std::uint8_t {
    literal,
    local,    ///< An id that the fragment defines, counting from 0, which is its own.
    fragment, ///< The id of another fragment.
    symbol    ///< In place of a declaration's own id: what it imports.
  };

  Kind kind;
  std::uint32_t value;
};

/// Tokens are stored in LEB128, with the kind in the low two bits.
inline void put_token(std::string& bytes, Token token) {
  std::uint64_t bits = std::uint64_t{token.value} << 2 | token.kind;
  for (; bits >= 0x80; bits >>= 7) {
    bytes.push_back(static_cast<char>(bits | 0x80));
  }
  bytes.push_back(static_cast<char>(bits));
}

inline Token take_token(std::string_view& bytes) {
  std::uint64_t bits = 0;
  for (unsigned shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
    byte = static_cast<unsigned char>(bytes.front());
    bits |= std::uint64_t{byte & 0x7f} << shift;
    bytes.remove_prefix(1);
  }
  return {static_cast<Token::Kind>(bits & 3), static_cast<std::uint32_t>(bits >> 2)};
}

} // namespace bif::pack
