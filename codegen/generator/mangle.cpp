#include "codegen/generator/mangle.h"

#include "tools/core/catalogue/mangled.h"

#include <algorithm>
#include <vector>

namespace bif::codegen {
namespace {

/// A type is an element inside layers: vector, qualifiers, pointer. Each layer, with all that it
/// holds, is remembered, and is written as a back-reference when it comes again.
class Mangler {
public:
  std::string encode(catalogue::Type type, bool is_const) {
    std::string full(traits_of(type.scalar).mangled);
    std::string text = full;
    for (const std::string& layer : layers(type, is_const)) {
      full.insert(0, layer);
      const auto earlier = std::ranges::find(seen_, full);
      if (earlier == seen_.end()) {
        seen_.push_back(full);
        text.insert(0, layer);
      } else {
        text = back_reference(earlier - seen_.begin());
      }
    }
    return text;
  }

private:
  /// Innermost first.
  static std::vector<std::string> layers(catalogue::Type type, bool is_const) {
    std::vector<std::string> all;
    if (type.width > 1) {
      all.push_back("Dv" + std::to_string(type.width) + "_");
    }
    if (type.pointer) {
      const int space = static_cast<int>(*type.pointer);
      all.push_back((space == 0 ? "" : "U3AS" + std::to_string(space)) + (is_const ? "K" : ""));
      all.emplace_back("P");
    }
    std::erase(all, "");
    return all;
  }

  /// No builtin has the ten layers after which the index would need letters.
  static std::string back_reference(std::ptrdiff_t index) {
    return index == 0 ? "S_" : "S" + std::to_string(index - 1) + "_";
  }

  std::vector<std::string> seen_;
};

} // namespace

std::string mangle(std::string_view name, std::span<const catalogue::Type> parameters,
                   bool const_pointers) {
  catalogue::MangledName mangled{std::string(name), ""};
  Mangler mangler;
  for (const catalogue::Type& type : parameters) {
    mangled.parameters += mangler.encode(type, const_pointers);
  }
  return mangled.symbol();
}

} // namespace bif::codegen
