// The lines of a listing, cut into their parts. This much of the syntax is the same on every GPU.
#pragma once

#include <string_view>
#include <vector>

namespace bif::xe {

/// `(predicate) opcode.modifiers operands {options} // comment`
struct Statement {
  std::vector<std::string_view> labels;
  std::string_view text;      ///< Up to the options.
  std::string_view predicate; ///< Without its parentheses.
  std::string_view opcode;
  std::string_view modifiers; ///< Without the first dot.
  std::string_view operands;  ///< Beginning with the lanes, as in `(16|M0)`.
  std::string_view options;
  std::string_view comment;
};

/// They refer to the listing's text.
std::vector<Statement> statements_of(std::string_view listing);

/// What follows `//.name ` on its line, or nothing.
std::string_view directive(std::string_view listing, std::string_view name);

} // namespace bif::xe
