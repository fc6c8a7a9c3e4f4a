// The envelope of every JSON report: an object that starts with its format and version.
#pragma once

#include "tools/verify/report/envelope.h"

#include <nlohmann/json.hpp>

#include <span>
#include <string>

namespace bif::report {

using Json = nlohmann::ordered_json;

/// An object with only the format and the version.
Json start_json(const Envelope& envelope);

/// On one line, unless `indent` is given. A driver's text may be in any encoding, so bytes that are
/// not UTF-8 are replaced.
std::string json_text(const Json& json, int indent = -1);

/// Throws unless `text` is a report in one of the `known` formats, in a version that can be read.
Json read_json(std::string_view text, std::span<const Envelope> known);

} // namespace bif::report
