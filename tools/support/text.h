// Lists with commas, and tables in aligned columns.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace bif {

/// The items of each list, in order. An empty list gives one empty item.
std::vector<std::string> split_lists(std::span<const std::string> lists);

/// One line for each row. A column is set to the left, unless `to_the_right` says otherwise.
std::string align_columns(std::span<const std::vector<std::string>> rows,
                          const std::vector<bool>& to_the_right = {});

} // namespace bif
