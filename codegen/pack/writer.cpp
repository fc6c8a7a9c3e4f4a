#include "codegen/pack/writer.h"

#include <algorithm>
#include <numeric>

namespace bif::pack {
namespace {

template <class Element>
void put(std::string& bytes, const std::vector<Element>& elements) {
  bytes.append(reinterpret_cast<const char*>(elements.data()), std::span(elements).size_bytes());
}

} // namespace

std::uint32_t Writer::Pool::intern(std::string text) {
  const auto [entry, is_new] = indices.try_emplace(std::move(text), entries.size());
  if (is_new) {
    entries.emplace_back(entry->first);
  }
  return entry->second;
}

std::uint32_t Writer::add_fragment(std::string tokens) {
  return fragments_.intern(std::move(tokens));
}

std::uint32_t Writer::add_symbol(std::string_view name) {
  const std::uint32_t symbol = symbols_.intern(std::string(name));
  definitions_.resize(symbols_.entries.size() * Flavour::count, undefined);
  return symbol;
}

void Writer::define(std::string_view name, std::span<const Flavour> flavours,
                    std::uint32_t fragment) {
  const std::uint32_t symbol = add_symbol(name);
  for (const Flavour& flavour : flavours) {
    std::uint32_t& definition = definitions_[symbol * Flavour::count + flavour.index()];
    definition = definition == undefined ? fragment : definition;
  }
}

std::string Writer::finish() const {
  std::string bytes;
  std::vector<std::uint32_t> starts = {0};
  for (const Pool* pool : {&fragments_, &symbols_}) {
    for (const std::string_view entry : pool->entries) {
      starts.push_back(bytes.append(entry).size());
    }
  }
  std::vector<std::uint32_t> by_name(symbols_.entries.size());
  std::iota(by_name.begin(), by_name.end(), 0);
  std::ranges::sort(by_name, {}, [&](std::uint32_t symbol) { return symbols_.entries[symbol]; });

  const Header header = {static_cast<std::uint32_t>(fragments_.entries.size()),
                         static_cast<std::uint32_t>(by_name.size())};
  std::string archive;
  put(archive, std::vector{header});
  put(archive, starts);
  put(archive, by_name);
  put(archive, definitions_);
  return archive + bytes;
}

} // namespace bif::pack
