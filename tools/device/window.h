// How the overloads that address memory are run. The pointer's array holds a window of elements for
// each call. The kernel moves the window to the pointer's address space, makes the call inside it,
// and moves it back.
#pragma once

#include "tools/core/catalogue/catalogue.h"

#include <string>

namespace bif::device {

/// All in elements.
struct Window {
  static constexpr std::size_t offsets = 3; ///< A call's offset or count is below this.

  std::size_t stride; ///< What one step of the offset moves by.
  std::size_t start;  ///< Where the pointer points. It is aligned only if the function needs that.
  std::size_t lanes;  ///< There are spare elements at both ends.
};

Window window_of(const catalogue::Overload& overload);

/// What a parameter of such an overload is. The last two are literal operands.
enum class Role { data, offset, window, width, mode };

Role role_of(const catalogue::Overload& overload, std::size_t parameter);

/// The bytes of a parameter's array, for any overload.
std::size_t array_size(const catalogue::Overload& overload, std::size_t parameter,
                       std::size_t calls);

/// As OpenCL C spells it, with the literal operands in the name: `vload4`, `vstore_half2_rtz`.
std::string memory_builtin_name(const catalogue::Overload& overload, int mode);

} // namespace bif::device
