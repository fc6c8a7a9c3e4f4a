// A kernel's listing, decoded so that it can run.
#pragma once

#include "tools/device/host/settings.h"
#include "tools/device/xe/instruction.h"

#include <string>
#include <vector>

namespace bif::xe {

class Code {
public:
  /// Throws on anything that the interpreter does not know, whether or not it would ever run.
  explicit Code(std::string listing);

  [[nodiscard]] const std::vector<Instruction>& instructions() const { return instructions_; }
  [[nodiscard]] std::string_view text_of(const Instruction& instruction) const;

  /// The approximate instructions among them.
  [[nodiscard]] const std::vector<host::Approximation>& approximations() const {
    return approximations_;
  }

private:
  std::string listing_;
  std::vector<Instruction> instructions_;
  std::vector<host::Approximation> approximations_;
};

} // namespace bif::xe
