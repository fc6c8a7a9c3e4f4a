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
measure::Cell support(const device::DeviceInfo& info, catalogue::Scalar type) {
  if (!info.has(type)) {
    return text("no");
  }
  return text(info.flushes(type) ? "flushes" : "yes");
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
    measure::Table table = {"devices", {"id", "api", "target"}};
    for (const catalogue::Scalar type : catalogue::floating_types) {
      table.columns.emplace_back(catalogue::name(type));
    }
    table.columns.insert(table.columns.end(), {"name", "driver"});
    for (const device::DeviceInfo& info : device::list_devices()) {
      const bool runs_ours = info.takes_spirv || info.target != Target::generic;
      std::vector<measure::Cell> row = {info.id, info.api,
                                        text(runs_ours ? name_of(info.target) : "none")};
      for (const catalogue::Scalar type : catalogue::floating_types) {
        row.push_back(support(info, type));
      }
      row.insert(row.end(), {info.name, info.driver});
      table.rows.push_back(row);
    }
    write_file("-", to_text(measure::Report{{{"default", default_device()}}, {table}}));
    return Status::done;
  }
};

const Registered<Devices> registered("devices", "List the devices that can run builtins");

} // namespace
} // namespace bif::cli
