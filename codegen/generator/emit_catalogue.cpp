#include "codegen/generator/emit.h"

#include <fmt/ranges.h>

#include <cmath>
#include <map>

namespace bif::codegen {
namespace {

constexpr std::string_view layout = R"({banner}#include "tools/core/catalogue/data.h"

namespace bif::catalogue {{
namespace {{

constexpr Function F[] = {{
{functions}}};

constexpr Type T[] = {{
{types}}};

constexpr std::string_view A[] = {{
{aliases}}};

constexpr Overload O[] = {{
{overloads}}};

constexpr NameIndex N[] = {{
{names}}};

}} // namespace

std::span<const Function> functions() {{ return F; }}
std::span<const Overload> overloads() {{ return O; }}
std::span<const NameIndex> sorted_names() {{ return N; }}

}} // namespace bif::catalogue
)";

/// With its length, which spares the compiler from counting.
std::string literal(std::string_view text) {
  return fmt::format("{{\"{}\", {}}}", text, text.size());
}

std::string literal(double bound) {
  return std::isinf(bound) ? "unbounded" : fmt::to_string(bound);
}

std::string literal(const catalogue::Bounds& bounds) {
  std::vector<std::string> entries;
  for (const Scalar type : catalogue::floating_types) {
    if (bounds[type] != 0) {
      entries.push_back(fmt::format("{{Scalar::{}, {}}}", name(type), literal(bounds[type])));
    }
  }
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

std::string literal(Type type) {
  return fmt::format("{{Scalar({}), {}{}}}", fmt::underlying(type.scalar), type.width,
                     type.pointer ? fmt::format(", Space({})", fmt::underlying(*type.pointer))
                                  : "");
}

std::string literal(const Row& row) {
  catalogue::Bounds ours;
  for (const Scalar type : row.types) {
    ours[type] = row.bound(type);
  }
  const auto relaxed = row.relaxed.value_or(catalogue::RelaxedBound{});
  return fmt::format("{{{}, Group::{}, {}, {}, {}, {}, {}, {}, {{{}, {}}}}}", literal(row.name),
                     name(row.group), row.opcode ? fmt::format("{}U", *row.opcode) : "{}",
                     literal(ours), row.relaxed.has_value(), row.has("primitive"),
                     literal(row.stated_bounds), literal(row.bounds_per_lane), relaxed.ulps,
                     relaxed.absolute);
}

/// The text of an array's elements.
struct Array {
  std::string text;
  std::size_t size = 0;

  void add(const std::string& element) {
    text += "    " + element + ",\n";
    ++size;
  }
};

class Catalogue {
public:
  void add(const Overload& overload) {
    if (overload.row != last_row_) {
      last_row_ = overload.row;
      functions_.add(literal(*overload.row));
    }
    const std::size_t signature = intern_signature(overload);
    const std::size_t first_alias = aliases_.size;
    names_[overload.symbol] = fmt::format("{{{}, 0}}", overloads_.size);
    for (const std::string& alias : overload.aliases) {
      aliases_.add(literal(alias));
      names_[alias] = fmt::format("{{{}, {}}}", overloads_.size, aliases_.size - first_alias);
    }
    overloads_.add(
        fmt::format("{{F + {}, Accuracy::{}, T[{}], {{T + {}, {}}}, {}, {{A + {}, {}}}, {}}}",
                    functions_.size - 1, name_of(overload.accuracy), signature, signature + 1,
                    overload.parameters.size(), literal(overload.symbol), first_alias,
                    overload.aliases.size(), overload.is_primitive()));
  }

  std::string text() const {
    Array names;
    for (const auto& [name, index] : names_) {
      names.add(index);
    }
    return fmt::format(fmt::runtime(layout), fmt::arg("banner", banner),
                       fmt::arg("functions", functions_.text), fmt::arg("types", types_.text),
                       fmt::arg("aliases", aliases_.text), fmt::arg("overloads", overloads_.text),
                       fmt::arg("names", names.text));
  }

private:
  /// Where the result type, followed by the parameter types, is in the array of types.
  std::size_t intern_signature(const Overload& overload) {
    std::vector<std::string> signature = {literal(overload.result)};
    for (const Type& type : overload.parameters) {
      signature.push_back(literal(type));
    }
    const auto [entry, is_new] = signatures_.emplace(signature, types_.size);
    if (is_new) {
      for (const std::string& type : signature) {
        types_.add(type);
      }
    }
    return entry->second;
  }

  Array functions_;
  Array types_;
  Array aliases_;
  Array overloads_;
  std::map<std::vector<std::string>, std::size_t> signatures_;
  std::map<std::string_view, std::string> names_;
  const Row* last_row_ = nullptr;
};

} // namespace

std::string emit_catalogue(std::span<const Overload> overloads) {
  Catalogue catalogue;
  for (const Overload& overload : overloads) {
    catalogue.add(overload);
  }
  return catalogue.text();
}

} // namespace bif::codegen
