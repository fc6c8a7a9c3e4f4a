// The embedded library. tools/core/archive_format.h describes it.
#pragma once

#include "tools/core/archive_format.h"

#include <vector>

namespace bif::linker::archive {

/// The fragment that defines a symbol. Throws if there is none.
std::uint32_t find_definition(std::string_view symbol, pack::Flavour flavour);

std::uint32_t symbol_count();

std::string_view symbol_name(std::uint32_t symbol);

/// A hash of its bytes.
std::uint64_t fingerprint(std::uint32_t fragment);

std::vector<pack::Token> read_fragment(std::uint32_t fragment);

} // namespace bif::linker::archive
