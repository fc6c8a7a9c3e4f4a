#include "tools/verify/conform/values.h"

#include "tools/core/support/error.h"
#include "tools/core/support/text.h"

#include <fmt/format.h>

#include <cstdlib>

namespace bif::conform {
namespace {

using catalogue::Scalar;

constexpr std::string_view nan_prefix = "nan:0x";

/// SPIR-V integers have no sign, so each type takes both its signed and its unsigned range.
Bits parse_integer(Scalar type, std::string_view text) {
  const Bits mask = lane_mask(type);
  const bool negative = text.starts_with('-');
  std::string_view digits = text.substr(negative || text.starts_with('+') ? 1 : 0);
  digits = digits.substr(0, digits.find_last_not_of("uUlL") + 1); // OpenCL C's suffixes.
  const auto magnitude = digits.starts_with("0x") || digits.starts_with("0X")
                             ? parse_number<Bits>(digits.substr(2), 16)
                             : parse_number<Bits>(digits, 10);
  if (!magnitude || *magnitude > (negative ? mask / 2 + 1 : mask)) {
    throw Error("'{}' is not an integer of {} bits", text, bits_of(type));
  }
  return (negative ? -*magnitude : *magnitude) & mask;
}

Bits parse_floating(const Format& format, std::string_view text) {
  if (text.starts_with(nan_prefix)) {
    const auto bits = parse_number<Bits>(text.substr(nan_prefix.size()), 16);
    if (!bits || *bits / 2 >= format.sign_bit() || !format.is_nan(*bits)) {
      throw Error("'{}' is not a NaN of {} bits", text, format.bits);
    }
    return *bits;
  }
  const std::string terminated(text);
  char* stop = nullptr;
  // Rounding a decimal first to Wide and then to double could round it twice.
  const Wide value = format == f64 ? std::strtod(terminated.c_str(), &stop)
                                   : std::strtold(terminated.c_str(), &stop);
  const std::string_view suffix = stop;
  const bool is_float = suffix == "f" || suffix == "F";
  const bool is_half = suffix == "h" || suffix == "H";
  if (stop == terminated.c_str() || !(suffix.empty() || is_float || is_half)) {
    throw Error("'{}' is not a number", text);
  }
  if (!suffix.empty()) {
    // As in OpenCL C, the suffix's type rounds the number first: 0.1f is not the double 0.1.
    const Format& own = is_float ? f32 : f16;
    return format.encode(own.round(std::strtold(terminated.c_str(), nullptr)));
  }
  return format.encode(value);
}

} // namespace

std::string to_text(Scalar type, Bits value) {
  if (is_integer(type) && !is_unsigned(type)) {
    const int spare = 64 - bits_of(type);
    return fmt::to_string(static_cast<std::int64_t>(value << spare) >> spare);
  }
  if (!is_floating(type)) {
    return fmt::to_string(value);
  }
  const Format format = format_of(type);
  if (format.is_nan(value)) {
    const bool plain = value == (format.infinity_bits() | format.quiet_bit());
    return plain ? "nan" : fmt::format("{}{:x}", nan_prefix, value);
  }
  if (format.magnitude(value) == 0) {
    return value == 0 ? "0" : "-0";
  }
  return fmt::format("{:a}", format.decode(value));
}

std::string to_text(Scalar type, std::span<const std::byte> lanes) {
  const std::size_t size = size_of(type);
  std::string text;
  for (std::size_t lane = 0; lane * size < lanes.size(); ++lane) {
    text += (lane == 0 ? "" : ",") + to_text(type, load_lane(lanes, size, lane));
  }
  return text;
}

Bits parse_lane(Scalar type, std::string_view text) {
  return is_floating(type) ? parse_floating(format_of(type), text) : parse_integer(type, text);
}

std::vector<std::byte> parse_lanes(Scalar type, std::string_view text) {
  const std::size_t size = size_of(type);
  const std::vector<std::string> values = split(text, ",");
  std::vector<std::byte> lanes(values.size() * size);
  for (std::size_t lane = 0; lane < values.size(); ++lane) {
    store_lane(lanes, size, lane, parse_lane(type, values[lane]));
  }
  return lanes;
}

} // namespace bif::conform
