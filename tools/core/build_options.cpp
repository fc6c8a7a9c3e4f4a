#include "tools/core/build_options.h"

#include <algorithm>
#include <cctype>
#include <span>

namespace bif {
namespace {

using Names = std::span<const std::string_view>;

/// IGC takes every math option after any of the first three. It takes the options of its back end,
/// which include the one for correct rounding, after any of the six.
constexpr std::array<std::string_view, 6> prefixes = {"-cl-",       "-ze-",       "-",
                                                      "-cl-intel-", "-ze-intel-", "-ze-opt-"};
constexpr Names plain_prefixes = Names(prefixes).first(3);

bool spells(std::string_view word, std::string_view name, Names allowed = prefixes) {
  return word.ends_with(name) &&
         std::ranges::count(allowed, word.substr(0, word.size() - name.size())) > 0;
}

bool spells_any(std::string_view word, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return spells(word, name); });
}

/// Splits at white space outside double quotes, so that a macro's value is never an option.
std::vector<const BuildOption*> math_options_in(std::string_view text) {
  std::vector<const BuildOption*> found;
  std::size_t start = 0;
  bool is_quoted = false;
  bool is_value = false;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (!is_quoted && std::isspace(static_cast<unsigned char>(text[i])))) {
      if (const std::string_view word = text.substr(start, i - start); !word.empty()) {
        if (const BuildOption* option = find_math_option(word); option != nullptr && !is_value) {
          found.push_back(option);
        }
        is_value = !is_value && takes_value(word);
      }
      start = i + 1;
    } else if (text[i] == '"' && (i == 0 || text[i - 1] != '\\')) {
      is_quoted = !is_quoted;
    }
  }
  return found;
}

} // namespace

const BuildOption* find_math_option(std::string_view word) {
  const auto* found = std::ranges::find_if(math_build_options, [&](const BuildOption& option) {
    const bool is_for_back_end = option.sets == &Options::correctly_rounded_divide_sqrt;
    return spells(word, option.name.substr(prefixes[0].size()),
                  is_for_back_end ? prefixes : plain_prefixes);
  });
  return found != math_build_options.end() ? found : nullptr;
}

bool takes_value(std::string_view option) {
  constexpr std::array<std::string_view, 7> plain = {"-D",      "-I",        "-x",         "-s",
                                                     "-triple", "-igc_opts", "-Xfinalizer"};
  return std::ranges::count(plain, option) > 0 ||
         spells_any(option,
                    {"reqd-eu-thread-count", "large-grf-kernel", "regular-grf-kernel",
                     "gtpin-scratch-area-size", "library-compile-simd", "exp-register-file-size"});
}

bool is_back_end_option(std::string_view option) {
  return option.starts_with("-ze-") || option.starts_with("-cl-intel-") ||
         spells_any(option,
                    {"relaxed-builtins", "no-subgroup-ifp", "take-global-address", "match-sincospi",
                     "bf-tf-denorms-are-zero", "fp64-gen-emu", "fp64-gen-conv-emu",
                     "poison-unsupported-fp64-kernels", "igc_opts", "Xfinalizer"});
}

void apply_build_options(std::string_view text, Options& options) {
  for (const BuildOption* option : math_options_in(text)) {
    if (option->sets != nullptr) {
      options.*option->sets = true;
    }
  }
}

std::vector<std::string> build_options(const Options& options) {
  std::vector<std::string> names;
  Options covered;
  for (const BuildOption& option : math_build_options) {
    if (option.sets != nullptr && options.*option.sets && !(covered.*option.sets)) {
      covered.*option.sets = true;
      names.emplace_back(option.name);
    }
  }
  return names;
}

Liberties liberties_of(const Options& linked, std::string_view driver_options) {
  Liberties liberties = {.relaxed = linked.relaxed, .flush = linked.flush_denormals};
  for (const BuildOption* option : math_options_in(driver_options)) {
    if (option->grants != nullptr) {
      liberties.*option->grants = true;
    }
  }
  return liberties.relaxed ? every_liberty : liberties;
}

} // namespace bif
