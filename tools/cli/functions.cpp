#include "tools/cli/functions.h"

#include "tools/core/support/text.h"

namespace bif::cli {

void FunctionOptions::declare(Arguments& arguments, const std::string& otherwise) {
  arguments
      .option("functions", words_, "As OpenCL C or OpenCL.std names them; by default " + otherwise)
      .placeholder("NAMES");
  arguments.option("--function", lists_, "The same, with commas").placeholder("NAMES");
}

std::vector<catalogue::Meaning> FunctionOptions::meanings() const {
  std::vector<catalogue::Meaning> all;
  for (const auto& lists : {words_, lists_}) {
    for (const std::string& name : split_lists(lists)) {
      std::ranges::copy(catalogue::meanings_of(name), std::back_inserter(all));
    }
  }
  return all;
}

std::vector<std::string> FunctionOptions::names() const {
  std::vector<std::string> all;
  for (const catalogue::Meaning& meaning : meanings()) {
    all.emplace_back(meaning.function->name);
  }
  return all;
}

std::vector<std::string> FunctionOptions::widths() const {
  std::vector<std::string> all;
  for (const catalogue::Meaning& meaning : meanings()) {
    if (!meaning.width) {
      return {};
    }
    all.push_back(std::to_string(*meaning.width));
  }
  return all;
}

} // namespace bif::cli
