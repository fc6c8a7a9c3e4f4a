#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace bif {

/// The text for an errno value.
std::string describe_errno(int number);

/// Owns a file descriptor. Errors carry `name`.
class Descriptor {
public:
  /// Takes the result of a call such as open(), and throws from errno if that failed.
  Descriptor(int number, std::string name);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }

  [[nodiscard]] std::string
  read_all(std::size_t limit, const std::function<void(std::string_view)>& check_start = {}) const;
  void write_all(std::string_view bytes) const;

  /// Unlike the destructor, reports a write that failed late.
  void close();

private:
  [[noreturn]] void fail() const;

  int number_;
  std::string name_;
};

} // namespace bif
