// Runs async_work_group_strided_copy both ways on llvmpipe, and prints the array that results.

#include "tools/device/devices.h"

#include <fmt/ranges.h>

#include <numeric>

constexpr const char* source = R"(
  kernel void copy(global int2* values) {
    local int2 staged[3];
    event_t event = async_work_group_strided_copy(staged, values, 3, 2, 0);
    wait_group_events(1, &event);
    event = async_work_group_copy(values + 5, staged, 3, 0);
    wait_group_events(1, &event);
  })";

int main() try {
  using namespace bif::device;
  std::vector<int> values(16);
  std::iota(values.begin(), values.end(), 0);
  open_device("llvmpipe")
      ->build({.format = Module::Format::source, .contents = source})
      ->run(
          {.kernel = "copy", .items = 2, .arguments = {Argument::in_out(values)}, .group_size = 2});
  fmt::print("{}", fmt::join(values, " "));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
