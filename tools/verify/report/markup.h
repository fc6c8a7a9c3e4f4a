// Text of any origin, made safe to stand in a page.
#pragma once

#include <string>
#include <string_view>

namespace bif::report {

/// As the text of an element or attribute, in XML or HTML.
std::string escape_markup(std::string_view text);

/// As one line of Markdown, such as a table's cell.
std::string escape_markdown(std::string_view text);

} // namespace bif::report
