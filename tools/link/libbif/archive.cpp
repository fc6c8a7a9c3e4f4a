#include "tools/link/libbif/archive.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <span>

extern "C" [[gnu::visibility("hidden")]] const std::uint32_t bif_archive[];

namespace bif::linker::archive {
namespace {

struct Tables {
  pack::Header header = {bif_archive[0], bif_archive[1]};
  const std::uint32_t* starts = bif_archive + sizeof(header) / sizeof(std::uint32_t);
  const std::uint32_t* by_name = starts + header.fragments + header.symbols + 1;
  const std::uint32_t* definitions = by_name + header.symbols;
  const char* bytes = reinterpret_cast<const char*>(definitions + std::size_t{header.symbols} *
                                                                      pack::Flavour::count);

  [[nodiscard]] std::string_view entry(std::uint32_t index) const {
    return {bytes + starts[index], bytes + starts[index + 1]};
  }
};

} // namespace

std::uint32_t find_definition(std::string_view symbol, pack::Flavour flavour) {
  const Tables tables;
  const auto found = std::ranges::equal_range(std::span(tables.by_name, tables.header.symbols),
                                              symbol, {}, symbol_name);
  const std::uint32_t fragment =
      found.empty() ? pack::undefined
                    : tables.definitions[found.front() * pack::Flavour::count + flavour.index()];
  if (fragment == pack::undefined) {
    throw Error("the {} library does not define {}", name_of(flavour.target), symbol);
  }
  return fragment;
}

std::uint32_t symbol_count() {
  return Tables().header.symbols;
}

std::string_view symbol_name(std::uint32_t symbol) {
  const Tables tables;
  return tables.entry(tables.header.fragments + symbol);
}

std::uint64_t fingerprint(std::uint32_t fragment) {
  return std::hash<std::string_view>()(Tables().entry(fragment));
}

std::vector<pack::Token> read_fragment(std::uint32_t fragment) {
  std::vector<pack::Token> tokens;
  for (std::string_view bytes = Tables().entry(fragment); !bytes.empty();) {
    tokens.push_back(pack::take_token(bytes));
  }
  return tokens;
}

} // namespace bif::linker::archive
