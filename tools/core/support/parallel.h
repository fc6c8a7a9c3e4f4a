#pragma once

#include <cstddef>
#include <functional>

namespace bif {

/// The processors that this process may use.
unsigned processor_count();

/// Calls `task` once for each index below `count`, on all processors. The first exception stops the
/// tasks that have not begun, and is thrown again here.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace bif
