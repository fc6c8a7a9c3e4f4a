// libbif for C++17: values and exceptions over bif.h.
#pragma once

#include "bif.h"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <new>
#include <stdexcept>
#include <string>
#include <vector>

namespace bif {
inline namespace v1 {

/// The module or the options are bad.
class LinkError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

namespace detail {

struct Output : bif_output {
  Output() : bif_output{} {}
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { bif_release(this); }

  void check(bif_status status) const {
    if (status == BIF_OUT_OF_MEMORY) {
      throw std::bad_alloc();
    }
    if (status != BIF_SUCCESS) {
      throw LinkError(text);
    }
  }
};

template <class Range>
std::size_t size_in_bytes(const Range& range) {
  return std::size(range) * sizeof(*std::data(range));
}

} // namespace detail

/// `module` is any contiguous range of words or bytes.
template <class Range>
std::vector<std::uint32_t> link(const Range& module, const bif_options& options = {}) {
  detail::Output output;
  output.check(bif_link(std::data(module), detail::size_in_bytes(module), &options, &output));
  return {output.words, output.words + output.word_count};
}

/// What a module leaves to the driver.
template <class Range>
std::vector<std::string> driver_builtins(const Range& module) {
  detail::Output output;
  output.check(bif_driver_builtins(std::data(module), detail::size_in_bytes(module), &output));
  std::vector<std::string> names;
  const std::string text = output.text;
  for (std::size_t start = 0; start < text.size(); start += names.back().size() + 1) {
    names.push_back(text.substr(start, text.find('\n', start) - start));
  }
  return names;
}

} // namespace v1
} // namespace bif
