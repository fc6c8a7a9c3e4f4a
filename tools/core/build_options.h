// Reads a driver's build options as Intel's GPU compiler (IGC) does: which of them choose our
// builtins, and what each lets a result get away with.
#pragma once

#include "tools/core/options.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace bif {

/// The departures from the precise rules that math options allow.
struct Liberties {
  bool relaxed = false;         ///< Float takes the relaxed table, and no value is prescribed.
  bool flush = false;           ///< A subnormal argument or result may become zero.
  bool finite_only = false;     ///< Infinite and NaN arguments and results are undefined.
  bool no_signed_zeros = false; ///< A zero argument or result may have either sign.

  bool operator==(const Liberties&) const = default;
};

/// The relaxed options include all the others.
inline constexpr Liberties every_liberty = {true, true, true, true};

struct BuildOption {
  std::string_view name;    ///< In its `-cl-` spelling.
  bool Options::* sets;     ///< Null if it only permits something that the library never does.
  bool Liberties::* grants; ///< Null if it excuses nothing.
  std::string_view help;
};

inline constexpr std::array math_build_options = {
    BuildOption{"-cl-fast-relaxed-math", &Options::relaxed, &Liberties::relaxed,
                "Use the relaxed float variants"},
    BuildOption{"-cl-unsafe-math-optimizations", &Options::relaxed, &Liberties::relaxed,
                "The same"},
    BuildOption{"-cl-relaxed-builtins", &Options::relaxed, &Liberties::relaxed, "The same"},
    BuildOption{"-cl-denorms-are-zero", &Options::flush_denormals, &Liberties::flush,
                "Subnormals may be flushed"},
    BuildOption{"-cl-fp32-correctly-rounded-divide-sqrt", &Options::correctly_rounded_divide_sqrt,
                nullptr, "Round float divide and sqrt correctly"},
    BuildOption{"-cl-finite-math-only", nullptr, &Liberties::finite_only, "Changes no builtin"},
    BuildOption{"-cl-mad-enable", nullptr, nullptr, "Changes no builtin"},
    BuildOption{"-cl-no-signed-zeros", nullptr, &Liberties::no_signed_zeros, "Changes no builtin"},
};

/// The math option that one word spells in any way that IGC takes, or null.
const BuildOption* find_math_option(std::string_view word);

/// Whether the word after this option is its value, as in `-D NAME`.
bool takes_value(std::string_view option);

/// Whether an option is one of Intel's for the back end, which no OpenCL C front end knows.
bool is_back_end_option(std::string_view option);

/// Applies the math options in `text`, which is as clBuildProgram takes it, and skips the others.
void apply_build_options(std::string_view text, Options& options);

/// The OpenCL build options that ask for this variant.
std::vector<std::string> build_options(const Options& options);

/// What the linker's options and the driver's allow together.
Liberties liberties_of(const Options& linked, std::string_view driver_options);

} // namespace bif
