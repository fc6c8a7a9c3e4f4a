#pragma once

#include "tools/cli/command.h"
#include "tools/core/catalogue/lookup.h"

namespace bif::cli {

/// The functions that a user names, as bare words or after --function.
class FunctionOptions {
public:
  /// `otherwise` says what the command takes if none is named.
  void declare(Arguments& arguments, const std::string& otherwise);

  /// These throw if a name is unknown.
  [[nodiscard]] std::vector<catalogue::Meaning> meanings() const;
  /// As the catalogue spells them.
  [[nodiscard]] std::vector<std::string> names() const;
  /// The widths that the names spell, as `vload4` does, if every one of them does.
  [[nodiscard]] std::vector<std::string> widths() const;

private:
  std::vector<std::string> words_;
  std::vector<std::string> lists_;
};

} // namespace bif::cli
