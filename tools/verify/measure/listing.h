// What a kernel's assembly says without being run, on any GPU and with any version of IGC.
#pragma once

#include <string>
#include <string_view>

namespace bif::measure {

/// Static counts, in which a rare path counts in full and a loop counts once.
struct CodeSize {
  int instructions = 0;
  int branches = 0;
  int messages = 0;       ///< Loads and stores.
  int doubles = 0;        ///< Instructions with a double operand.
  int transcendental = 0; ///< Instructions of the math unit.
  int registers = 0;      ///< Those that the code names. IGC packs them only when it must.
  int spilled_bytes = 0;
  int private_bytes = 0;

  bool operator==(const CodeSize&) const = default;
};

CodeSize code_size(std::string_view listing);

/// The instructions, one on each line, without labels or comments.
std::string bare_code(std::string_view listing);

} // namespace bif::measure
