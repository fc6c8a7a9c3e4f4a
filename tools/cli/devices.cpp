#include "tools/device/devices.h"
#include "tools/cli/command.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/verify/measure/table.h"

#include <fmt/format.h>

namespace bif::cli {
namespace {

using measure::text;

/// How a device treats a type and its subnormals.
measure::Cell support(bool has_type, bool keeps_subnormals) {
  if (!has_type) {
    return text("no");
  }
  return text(keeps_subnormals ? "yes" : "flushes");
}

std::string default_device() {
  try {
    return device::open_device()->info().id;
  } catch (const Error& error) {
    return fmt::format("none, as {}", error.what());
  }
}

class Devices : public Command {
  void declare(Arguments& /*arguments*/) override {}

  Status run() override {
    measure::Table table = {"devices",
                            {"id", "api", "target", "f16", "f32", "f64", "name", "driver"}};
    for (const device::DeviceInfo& info : device::list_devices()) {
      const bool runs_ours = info.takes_spirv || info.target != Target::generic;
      table.rows.push_back({info.id, info.api, text(runs_ours ? name_of(info.target) : "none"),
                            support(info.has_f16, info.keeps_f16_subnormals),
                            support(true, info.keeps_f32_subnormals),
                            support(info.has_f64, info.keeps_f64_subnormals), info.name,
                            info.driver});
    }
    write_file("-", to_text(measure::Report{{{"default", default_device()}}, {table}}));
    return Status::done;
  }
};

const Registered<Devices> registered("devices", "List the devices that can run builtins");

} // namespace
} // namespace bif::cli
