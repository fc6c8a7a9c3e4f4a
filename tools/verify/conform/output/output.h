// The forms that a report takes.
#pragma once

#include "tools/verify/conform/report.h"

namespace bif::conform {

/// For a terminal: the device, the table, what was skipped, and how to repeat each failure.
std::string to_table(const Report& report);

std::string to_json(const Report& report);
/// Throws, naming `source`, unless `text` is a report in this version of the format.
Report parse_report(std::string_view text, std::string_view source);

std::string to_junit(const Report& report);

/// One page that needs no other file, with a plot of error against input for each row.
std::string to_html(const Report& report);

/// The manual's accuracy page, in Markdown, from any number of whole runs.
std::string to_accuracy_page(std::span<const Report> reports);

} // namespace bif::conform
