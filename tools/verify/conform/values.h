// Packed arrays of lanes, and their text. Text is exact: parsing it gives back the same bits.
#pragma once

#include "tools/verify/conform/format.h"

#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <vector>

namespace bif::conform {

inline Bits load_lane(std::span<const std::byte> array, std::size_t size, std::size_t lane) {
  const auto load = [&](auto value) -> Bits {
    std::memcpy(&value, &array[lane * sizeof value], sizeof value);
    return value;
  };
  switch (size) {
  case 1:
    return load(std::uint8_t{});
  case 2:
    return load(std::uint16_t{});
  case 4:
    return load(std::uint32_t{});
  default:
    return load(Bits{});
  }
}

inline void store_lane(std::span<std::byte> array, std::size_t size, std::size_t lane, Bits value) {
  std::memcpy(&array[lane * size], &value, size);
}

/// An integer in decimal; a floating-point value as `0x1.8p+1`, `inf`, `nan` or `nan:0x7f800001`.
std::string to_text(catalogue::Scalar type, Bits value);
/// Packed lanes, joined by commas.
std::string to_text(catalogue::Scalar type, std::span<const std::byte> lanes);

/// Reads what to_text writes, and decimal floating-point values, which it rounds.
/// Throws if the text is no value of the type.
Bits parse_lane(catalogue::Scalar type, std::string_view text);
std::vector<std::byte> parse_lanes(catalogue::Scalar type, std::string_view text);

} // namespace bif::conform
