#include "tools/device/xe/statement.h"

#include <algorithm>
#include <string>
#include <utility>

namespace bif::xe {
namespace {

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(" \r") + 1);
}

/// Removes and returns what comes before `separator`, which goes too.
std::string_view cut(std::string_view& text, std::string_view separator) {
  const std::string_view before = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(before.size() + separator.size(), text.size()));
  return trim(before);
}

void cut_parts(std::string_view code, Statement& statement) {
  statement.text = cut(code, "{");
  statement.options = cut(code, "}");
  std::string_view rest = statement.text;
  if (rest.starts_with('(')) {
    statement.predicate = cut(rest, ")").substr(1);
    rest = trim(rest);
  }
  statement.modifiers = cut(rest, " ");
  statement.opcode = cut(statement.modifiers, ".");
  statement.operands = trim(rest);
}

} // namespace

std::vector<Statement> statements_of(std::string_view listing) {
  std::vector<Statement> statements;
  Statement next;
  while (!listing.empty()) {
    std::string_view line = cut(listing, "\n");
    const std::string_view code = cut(line, "//");
    if (code.ends_with(':')) {
      next.labels.push_back(code.substr(0, code.size() - 1));
    } else if (!code.empty()) {
      next.comment = line;
      cut_parts(code, next);
      statements.push_back(std::exchange(next, {}));
    }
  }
  return statements;
}

std::string_view directive(std::string_view listing, std::string_view name) {
  cut(listing, "//." + std::string(name) + " ");
  return cut(listing, "\n");
}

} // namespace bif::xe
