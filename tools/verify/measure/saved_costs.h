// The table of counts that `bif cost --save` writes.
#pragma once

#include "tools/verify/measure/cost.h"

namespace bif::measure {

/// What each of a row's figures counts.
inline constexpr std::array<std::string_view, 3> saved_figures = {
    "instructions executed on ordinary inputs", "instructions executed on wide inputs",
    "instructions of code"};

/// Debian 12's IGC 1.0.12504, as xe::Compiler describes it.
inline constexpr std::string_view version_1_compiler = "IGC 1.0, ocloc 22.43.24595";

struct SavedRow {
  /// Code that the interpreter does not run has only the last.
  std::array<std::optional<double>, saved_figures.size()> figures = {};
  std::string digest = {}; ///< Of the linked SPIR-V. Empty in a table of version 1.
};

struct SavedCosts {
  /// A table of version 1 has only code sizes, and no line for its compiler.
  bool is_version_1 = false;
  std::string compiler = {};
  std::map<std::string, SavedRow> rows = {}; ///< By key_of.
};

/// Such as `exp f32 la bmg precise`.
std::string key_of(const Cost& cost);
SavedRow row_of(const Cost& cost);

/// Tab-separated: a line with the compiler's version, a header line, and a line for each cost.
std::string saved_table(std::span<const Cost> costs, std::string_view compiler);

/// Throws if the table is malformed.
SavedCosts read_saved_table(const std::filesystem::path& path);

} // namespace bif::measure
