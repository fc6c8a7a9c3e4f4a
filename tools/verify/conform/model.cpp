#include "tools/verify/conform/model.h"

#include "tools/core/support/error.h"
#include "tools/core/support/text.h"

#include <fmt/ranges.h>

#include <cmath>

namespace bif::conform {
namespace {

constexpr std::array<std::string_view, host::approximations> primitives = {
    "reciprocal", "sqrt", "rsqrt", "exp2", "log2", "sin", "cos"};

bool apply_term(std::string_view term, device::ErrorModel& model) {
  const std::size_t equals = term.find('=');
  if (equals == std::string_view::npos) {
    return term == "exact";
  }
  const std::string_view name = term.substr(0, equals);
  std::string_view value = term.substr(equals + 1);
  value.remove_prefix(value.starts_with('+') ? 1 : 0);
  if (name == "scatter") {
    const auto seed = parse_number<std::uint32_t>(value);
    model.scatter = seed.value_or(0);
    return seed.has_value();
  }
  const float push = parse_number<float>(value).value_or(NAN);
  bool known = false;
  for (std::size_t i = 0; i < primitives.size(); ++i) {
    if (name == primitives[i] || name == "all") {
      model.push[i] = push;
      known = true;
    }
  }
  return known && std::fabs(push) <= 1;
}

} // namespace

std::string to_text(const device::ErrorModel& model) {
  std::vector<std::string> terms;
  for (std::size_t i = 0; i < primitives.size(); ++i) {
    if (model.push[i] != 0) {
      terms.push_back(fmt::format("{}={}", primitives[i], model.push[i]));
    }
  }
  if (model.scatter != 0) {
    terms.push_back(fmt::format("scatter={}", model.scatter));
  }
  return terms.empty() ? "exact" : fmt::to_string(fmt::join(terms, ","));
}

device::ErrorModel parse_model(std::string_view text) {
  device::ErrorModel model;
  for (const std::string& term : split(text, ",")) {
    if (!apply_term(term, model)) {
      throw Error("'{}' is not a setting of the model: give exact, scatter=SEED, or NAME=PUSH with "
                  "a push from -1 to 1 and a name among all, {}",
                  text, fmt::join(primitives, ", "));
    }
  }
  return model;
}

std::vector<device::ErrorModel> choose_models(const Row& row, const Effort& effort,
                                              std::size_t calls,
                                              std::span<const std::span<std::byte>> arrays) {
  if (row.result.variant.driver_builtins && effort.models.empty()) {
    return {{}};
  }
  const Kernel& kernel = row.kernels.front();
  const auto matter = kernel.batch->sensitive_to(kernel.index, calls, arrays);
  std::vector<device::ErrorModel> models = effort.models;
  if (models.empty()) {
    models.resize(std::size_t{1} << matter.size());
    for (std::size_t corner = 0; corner < models.size(); ++corner) {
      for (std::size_t i = 0; i < matter.size(); ++i) {
        models[corner].push[matter[i]] = (corner >> i & 1) != 0 ? 1 : -1;
      }
    }
    models.push_back({.scatter = static_cast<std::uint32_t>(effort.seed % 0xffffffff + 1)});
  }
  // The last is scattered, so it also pushes a primitive that matters only to other inputs.
  return matter.empty() ? std::vector{models.back()} : models;
}

} // namespace bif::conform
