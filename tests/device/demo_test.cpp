#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

#include <gmock/gmock.h>
#include <png.h>

#include <cmath>
#include <set>

namespace bif::test {
namespace {

using testing::HasSubstr;

std::vector<png_byte> read_grey(const std::filesystem::path& path) {
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_NE(png_image_begin_read_from_file(&image, path.c_str()), 0) << image.message;
  image.format = PNG_FORMAT_GRAY;
  std::vector<png_byte> pixels(PNG_IMAGE_SIZE(image));
  png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
  return pixels;
}

TEST(Demo, PreciseAndRelaxedDrawTheSameBulb) {
  const TemporaryFolder folder;
  run_checked({BIF_PROGRAM, "cc", BIF_DEMO_KERNEL, "-o", folder / "precise.spv"});
  run_checked(
      {BIF_PROGRAM, "cc", BIF_DEMO_KERNEL, "-o", folder / "relaxed.spv", "-cl-fast-relaxed-math"});
  EXPECT_THAT(run_checked({BIF_DEMO, BIF_DEMO_KERNEL, folder.path(), "96", "intel-cpu"}).output,
              testing::AllOf(HasSubstr("precise.png, which differs from the driver's by 0."),
                             HasSubstr("pow, worst ULP")));

  const auto precise = read_grey(folder / "precise.png");
  const auto relaxed = read_grey(folder / "relaxed.png");
  ASSERT_EQ(precise.size(), 96U * 96);
  ASSERT_EQ(relaxed.size(), precise.size());
  EXPECT_GT(std::set(precise.begin(), precise.end()).size(), 150U);
  double difference = 0;
  for (std::size_t i = 0; i < precise.size(); ++i) {
    difference += std::abs(precise[i] - relaxed[i]);
  }
  EXPECT_LT(difference / static_cast<double>(precise.size()), 2);
}

} // namespace
} // namespace bif::test
