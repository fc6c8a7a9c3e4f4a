// Text in parts, numbers from text, and tables in aligned columns.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bif {

/// The parts between any of the `separators`, empty ones included. There is always at least one.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The same, without the empty parts.
std::vector<std::string> split_words(std::string_view text,
                                     std::string_view separators = " \t\r\n");

/// The items of each list with commas, in order.
std::vector<std::string> split_lists(std::span<const std::string> lists);

/// Nothing, unless the whole text is a number that T holds. An integer may be given a `base`.
template <class T>
std::optional<T> parse_number(std::string_view text, auto... base) {
  T value = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), value, base...);
  return error == std::errc() && stop == text.end() ? std::optional(value) : std::nullopt;
}

/// The word, quoted if a shell would not otherwise read it back as it is.
std::string shell_word(const std::string& word);

/// One line for each row. A column is set to the left, unless `to_the_right` says otherwise.
std::string align_columns(std::span<const std::vector<std::string>> rows,
                          const std::vector<bool>& to_the_right = {});

} // namespace bif
