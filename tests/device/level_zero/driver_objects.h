// What the test driver's handles point to.
#pragma once

#include "tools/device/device.h"

#include <ze_ddi.h>

#include <atomic>
#include <map>

namespace bif::test {

inline std::atomic<int> live_objects = 0;

bool has_fault(std::string_view name);

struct Counted {
  Counted() { ++live_objects; }
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted() { --live_objects; }
};

inline constexpr auto destroy = []<class Object>(Object* object) {
  delete object;
  return ZE_RESULT_SUCCESS;
};

} // namespace bif::test

/// Defines the function through which the loader asks for a table.
#define TABLE(name, type)                                                                          \
  extern "C" ze_result_t zeGet##name##ProcAddrTable(ze_api_version_t, ze_##type##_dditable_t* table)

struct _ze_context_handle_t : bif::test::Counted {
  std::unique_ptr<bif::device::Device> cpu;
  std::map<void*, std::size_t> allocations;
};

struct _ze_module_handle_t : bif::test::Counted {
  ze_context_handle_t context = nullptr;
  std::unique_ptr<bif::device::Program> program;
};

struct _ze_module_build_log_handle_t : bif::test::Counted {
  std::string text;
};

struct KernelState {
  ze_module_handle_t module = nullptr;
  std::string name;
  std::vector<std::string> arguments;
  std::size_t group_size = 0;
  std::size_t groups = 0;
};

struct _ze_kernel_handle_t : bif::test::Counted, KernelState {};

struct _ze_command_list_handle_t : bif::test::Counted {
  std::vector<KernelState> launches;
  bool is_closed = false;
};

/// Nothing runs before the host waits, so a back end that does not wait gets no results.
struct _ze_command_queue_handle_t : bif::test::Counted {
  std::vector<KernelState> pending;
};
