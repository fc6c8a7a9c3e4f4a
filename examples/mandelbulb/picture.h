#pragma once

#include <filesystem>
#include <span>

namespace bif::demo {

/// `colours` holds red, green and blue, from 0 to 1, for each of size * size pixels.
void write_png(const std::filesystem::path& path, std::span<const float> colours, unsigned size);

} // namespace bif::demo
