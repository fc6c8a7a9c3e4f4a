#include "examples/mandelbulb/picture.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"

#include <png.h>

#include <cmath>
#include <vector>

namespace bif::demo {

void write_png(const std::filesystem::path& path, std::span<const float> colours, unsigned size) {
  std::vector<png_byte> pixels;
  for (const float colour : colours) {
    pixels.push_back(std::lround(255 * std::fmin(std::fmax(colour, 0.0F), 1.0F)));
  }
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  image.width = image.height = size;
  image.format = PNG_FORMAT_RGB;

  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string file(length, '\0');
  if (png_image_write_to_memory(&image, file.data(), &length, 0, pixels.data(), 0, nullptr) == 0) {
    throw Error("{}: {}", path.string(), image.message);
  }
  file.resize(length);
  write_file(path, file);
}

} // namespace bif::demo
