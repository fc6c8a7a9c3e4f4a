#pragma once

#include <fmt/base.h>

#include <iterator>
#include <stdexcept>
#include <string>

namespace bif {

/// Bad input, bad usage or a failing device. The message names the file or function, and the cause.
class Error : public std::runtime_error {
public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(render(format.get(), fmt::make_format_args(args...))) {}

private:
  static std::string render(fmt::string_view format, fmt::format_args args) {
    std::string text;
    fmt::vformat_to(std::back_inserter(text), format, args);
    return text;
  }
};

/// Runs `step`, and puts `place`, such as a file's name, before the message of any Error.
auto naming_errors(const auto& place, auto step) {
  try {
    return step();
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

} // namespace bif
