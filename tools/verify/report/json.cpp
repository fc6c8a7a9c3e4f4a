#include "tools/verify/report/json.h"

#include "tools/core/support/error.h"

#include <fmt/format.h>

#include <algorithm>

namespace bif::report {
namespace {

/// No report comes near it, and the library's copies and dumps recurse.
constexpr int deepest = 8;

Error unknown_format(std::span<const Envelope> known) {
  if (known.size() == 1) {
    return Error(R"(it does not say "format": "{}")", known.front().format);
  }
  std::string names;
  for (const Envelope& each : known) {
    const char* joint = names.empty() ? "" : &each == &known.back() ? " and " : ", ";
    names += fmt::format(R"({}"{}")", joint, each.format);
  }
  return Error(R"(its "format" is none of {})", names);
}

} // namespace

Json start_json(const Envelope& envelope) {
  return {{"format", envelope.format}, {"version", envelope.version}};
}

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json read_json(std::string_view text, std::span<const Envelope> known) {
  Json json = Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    return depth <= deepest ? true : throw Error("it is nested too deeply");
  });
  const std::string format = json.is_object() ? json.value("format", "") : "";
  const auto envelope = std::ranges::find(known, format, &Envelope::format);
  if (envelope == known.end()) {
    throw unknown_format(known);
  }
  const Json& version = json.at("version");
  if (!version.is_number_integer() || version < 1 || version > envelope->version) {
    throw Error("its format is version {}, and this program reads up to version {}", version.dump(),
                envelope->version);
  }
  return json;
}

} // namespace bif::report
