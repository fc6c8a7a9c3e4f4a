// Reads a line of assembly from left to right.
#pragma once

#include "tools/core/support/error.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace bif::xe {

class Scanner {
public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] bool sees(std::string_view text) const { return rest_.starts_with(text); }
  [[nodiscard]] bool sees_digit() const { return !at_end() && rest_[0] >= '0' && rest_[0] <= '9'; }

  /// Passes `text` if it comes next.
  bool takes(std::string_view text) {
    const bool found = sees(text);
    rest_.remove_prefix(found ? text.size() : 0);
    return found;
  }

  void expect(std::string_view text) {
    if (!takes(text)) {
      refuse();
    }
  }

  void expect_end() const {
    if (!at_end()) {
      refuse();
    }
  }

  /// The text up to any of `stops`, or to the end.
  std::string_view until(std::string_view stops) {
    const std::string_view text = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(text.size());
    return text;
  }

  /// The text up to the next space. The spaces on both sides are passed too.
  std::string_view word() {
    skip_spaces();
    const std::string_view text = until(" ");
    skip_spaces();
    return text;
  }

  /// Decimal or hexadecimal, with an optional sign, modulo 2^64.
  std::uint64_t bits() {
    const bool is_negative = !takes("+") && takes("-");
    const int base = takes("0x") ? 16 : 10;
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(rest_.begin(), rest_.end(), value, base);
    if (error != std::errc()) {
      refuse();
    }
    rest_.remove_prefix(stop - rest_.begin());
    return is_negative ? -value : value;
  }

  /// One that must be from 0 to `most`.
  int number(int most) {
    const std::uint64_t value = bits();
    if (value > static_cast<std::uint64_t>(most)) {
      throw Error("{} is more than {}", value, most);
    }
    return static_cast<int>(value);
  }

  [[noreturn]] void refuse() const {
    throw at_end() ? Error("an operand is cut short") : Error("'{}' is not understood", rest_);
  }

private:
  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

  std::string_view rest_;
};

/// The position of `name` among `names`. `what` says what they are, for the error.
template <std::size_t count>
std::size_t index_among(std::string_view name, const std::string_view (&names)[count],
                        std::string_view what) {
  const auto* found = std::ranges::find(names, name);
  if (found == std::end(names)) {
    throw Error("unknown {} '{}'", what, name);
  }
  return found - std::begin(names);
}

} // namespace bif::xe
