// Runs the Mandelbulb with our builtins and with the driver's, precise and relaxed.
//
//   mandelbulb KERNEL.cl FOLDER [SIZE [DEVICE]]
//
// FOLDER holds precise.spv and relaxed.spv, which `bif cc` made from the kernel. It gets the
// pictures.

#include "examples/mandelbulb/errors.h"
#include "examples/mandelbulb/picture.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/device/devices.h"
#include "tools/device/modules.h"
#include "tools/link/libbif/link.h"
#include "tools/verify/measure/examples.h"
#include "tools/verify/measure/table.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace bif::demo {
namespace {

namespace fs = std::filesystem;

struct Outcome {
  measure::Array colours;
  double milliseconds = 0;
  std::vector<WorstError> errors;
};

Outcome run(device::Device& device, device::Program& program, const device::Variant& variant,
            unsigned size) {
  measure::Job job = measure::mandelbulb_job(size);
  const double seconds = std::ranges::min(measure::run(job, program, "render", 3));
  return {std::move(job.output), 1000 * seconds, worst_errors(device, variant)};
}

/// Adds a column to the table. The first row is the time, and the others the errors.
void add_column(measure::Table& table, std::string heading, const Outcome& outcome) {
  if (table.rows.empty()) {
    table.rows.push_back({"render time, ms"});
    for (const WorstError& error : outcome.errors) {
      table.rows.push_back({fmt::format("{}, worst ULP", error.function)});
    }
  }
  table.columns.push_back(std::move(heading));
  table.rows.front().emplace_back(outcome.milliseconds);
  for (std::size_t i = 0; i < outcome.errors.size(); ++i) {
    table.rows[i + 1].emplace_back(outcome.errors[i].ulps);
  }
}

void compare(const fs::path& kernel, const fs::path& folder, unsigned size,
             device::Device& device) {
  measure::Report report = {{{"device", device.info().name}}, {{"results", {""}}}};
  for (const bool relaxed : {false, true}) {
    const std::string name = relaxed ? "relaxed" : "precise";
    const std::string linked = read_file(folder / (name + ".spv"));
    device::require_ours(std::as_bytes(std::span(linked)), {});

    const Options options = {.relaxed = relaxed};
    const device::Module module = {device::Module::Format::spirv, linked,
                                   relaxed ? "-cl-fast-relaxed-math" : ""};
    const Outcome ours = run(device, *device.build(module), {options}, size);
    const device::Variant theirs = {.options = options, .driver_builtins = true};
    const Outcome driver =
        run(device, *build_source(device, read_file(kernel), theirs), theirs, size);
    add_column(report.tables.front(), "BiF " + name, ours);
    add_column(report.tables.front(), "driver " + name, driver);

    const fs::path picture = folder / (name + ".png");
    write_png(picture, std::get<std::vector<float>>(ours.colours), size);
    report.facts.emplace_back(
        name + " picture",
        fmt::format("{}, which differs from the driver's by {:.2f}%", picture.string(),
                    100 * measure::difference(ours.colours, driver.colours).mean));
    report.facts.emplace_back(
        name + " calls left to the driver",
        fmt::to_string(fmt::join(driver_builtins(std::as_bytes(std::span(linked))), " ")));
  }
  fmt::print("{}", to_text(report));
}

unsigned parse_size(std::string_view text) {
  constexpr unsigned max_size = 8192;
  unsigned size = 0;
  if (std::from_chars(text.begin(), text.end(), size).ptr != text.end() || size < 1 ||
      size > max_size) {
    throw Error("the size must be from 1 to {}, not '{}'", max_size, text);
  }
  return size;
}

} // namespace
} // namespace bif::demo

int main(int argc, char** argv) {
  try {
    if (argc < 3 || argc > 5) {
      throw bif::Error("usage: mandelbulb KERNEL.cl FOLDER [SIZE [DEVICE]]");
    }
    const unsigned size = bif::demo::parse_size(argc > 3 ? argv[3] : "768");
    bif::demo::compare(argv[1], argv[2], size, *bif::device::open_device(argc > 4 ? argv[4] : ""));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mandelbulb: %s\n", error.what());
    return 2;
  }
}
