#include "tools/device/devices.h"

#include "tools/core/support/error.h"
#include "tools/device/backends.h"
#include "tools/device/xe_device.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

namespace bif::device {
namespace {

using Wanted = std::function<bool(const DeviceInfo&)>;

/// The devices in order, ending at the first that is wanted. A driver takes up to a second to load,
/// so those after it are left alone.
std::vector<Candidate> search(const Wanted& wanted) {
  std::vector<Candidate> found;
  std::map<std::string, int> seen;
  const auto take = [&](std::vector<Candidate> candidates) {
    for (Candidate& candidate : candidates) {
      if (const int earlier = seen[candidate.info.id]++; earlier > 0) {
        candidate.info.id += fmt::format(":{}", earlier);
      }
      found.push_back(std::move(candidate));
      if (wanted(found.back().info)) {
        return true;
      }
    }
    return false;
  };
  if (!take(level_zero_devices())) {
    for (const std::string& driver : opencl_drivers()) {
      if (take(opencl_devices(driver))) {
        break;
      }
    }
  }
  return found;
}

bool is_default(const DeviceInfo& info) {
  return info.api == "level-zero" ? info.is_gpu : info.takes_spirv && !info.is_gpu;
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return !std::ranges::search(text, part, {}, lower, lower).empty();
}

std::string describe(const std::vector<Candidate>& candidates) {
  std::string text;
  for (const Candidate& candidate : candidates) {
    text += fmt::format("\n  {}: {}", candidate.info.id, candidate.info.name);
  }
  return text;
}

Candidate choose(std::string_view name) {
  const Wanted wanted = [name](const DeviceInfo& info) {
    return name.empty() ? is_default(info) : info.id == name;
  };
  const std::vector<Candidate> found = search(wanted);
  if (found.empty()) {
    throw Error("no device was found. Install a CPU runtime (conda-forge's intel-opencl-rt or "
                "pocl-cpu, both in environment.yml) or a GPU driver, or name an OpenCL driver's "
                "library in OCL_ICD_FILENAMES");
  }
  if (wanted(found.back().info)) {
    return found.back();
  }
  if (name.empty()) {
    throw Error("there is no Level Zero GPU and no CPU runtime; choose with --device:{}",
                describe(found));
  }
  std::vector<Candidate> matches;
  std::ranges::copy_if(found, std::back_inserter(matches), [name](const Candidate& candidate) {
    return contains_ignoring_case(candidate.info.name, name);
  });
  if (matches.empty()) {
    throw Error("no device is called '{}'. The devices are:{}", name, describe(found));
  }
  if (matches.size() > 1) {
    throw Error("'{}' fits several devices:{}", name, describe(matches));
  }
  return matches.front();
}

} // namespace

std::vector<DeviceInfo> list_devices() {
  std::vector<DeviceInfo> devices;
  for (Candidate& candidate : search([](const DeviceInfo&) { return false; })) {
    devices.push_back(std::move(candidate.info));
  }
  try {
    devices.push_back(open_device("xe")->info());
  } catch (const Error&) { // NOLINT(bugprone-empty-catch): like a driver, it may be absent.
  }
  devices.push_back(host_info());
  return devices;
}

std::unique_ptr<Device> open_device(std::string_view name, const XeChoice& choice) {
  if (is_xe(name)) {
    const std::string_view gpu = name.substr(std::min<std::size_t>(name.size(), 3));
    if (!gpu.empty() && !choice.gpu.empty() && gpu != choice.gpu) {
      throw Error("--device {} and --gpu {} name different GPUs", name, choice.gpu);
    }
    return make_xe_device(xe::Compiler(gpu.empty() ? choice.gpu : gpu, choice.ocloc));
  }
  if (name == host_info().id) {
    throw Error("the host build runs single builtins, not kernels; choose another device");
  }
  const Candidate chosen = choose(name);
  return chosen.open(chosen.info);
}

std::unique_ptr<Executor> open_executor(std::string_view name, const XeChoice& choice) {
  return name == host_info().id ? make_host_executor()
                                : make_kernel_executor(open_device(name, choice));
}

bool is_xe(std::string_view name) {
  return name == "xe" || name.starts_with("xe:");
}

} // namespace bif::device
