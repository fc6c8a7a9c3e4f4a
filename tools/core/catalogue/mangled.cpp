#include "tools/core/catalogue/mangled.h"

#include <charconv>

namespace bif::catalogue {

std::optional<MangledName> MangledName::parse(std::string_view symbol) {
  if (!symbol.starts_with("_Z")) {
    return std::nullopt;
  }
  std::size_t length = 0;
  const auto [start, error] = std::from_chars(symbol.begin() + 2, symbol.end(), length);
  const std::string_view rest(start, symbol.end());
  if (error != std::errc() || length > rest.size()) {
    return std::nullopt;
  }
  return MangledName{std::string(rest.substr(0, length)), std::string(rest.substr(length))};
}

std::string MangledName::symbol() const {
  return "_Z" + std::to_string(name.size()) + name + parameters;
}

} // namespace bif::catalogue
