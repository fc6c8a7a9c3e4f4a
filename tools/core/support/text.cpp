#include "tools/core/support/text.h"

#include <algorithm>
#include <cctype>

namespace bif {

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find_first_of(separators);
    parts.emplace_back(text.substr(0, end));
  }
  return parts;
}

std::vector<std::string> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string> words = split(text, separators);
  std::erase(words, "");
  return words;
}

std::vector<std::string> split_lists(std::span<const std::string> lists) {
  std::vector<std::string> items;
  for (const std::string& list : lists) {
    std::ranges::move(split(list, ","), std::back_inserter(items));
  }
  return items;
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("+,-.:=_").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) {
    return word;
  }
  std::string quoted = "'";
  for (const char c : word) {
    quoted += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return quoted + "'";
}

std::string align_columns(std::span<const std::vector<std::string>> rows,
                          const std::vector<bool>& to_the_right) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string page;
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string gap(widths[column] - row[column].size(), ' ');
      const bool right = column < to_the_right.size() && to_the_right[column];
      line += (right ? gap + row[column] : row[column] + gap) + "  ";
    }
    page += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return page;
}

} // namespace bif
