// The loader refuses a driver unless it exports every table. These stay empty.
#include <ze_api.h>

#define EMPTY(api, table)                                                                          \
  extern "C" ze_result_t api##Get##table##ProcAddrTable(ze_api_version_t, void*) {                 \
    return ZE_RESULT_SUCCESS;                                                                      \
  }

// clang-format off
EMPTY(ze, Event) EMPTY(ze, EventPool) EMPTY(ze, Fence) EMPTY(ze, Image) EMPTY(ze, PhysicalMem)
EMPTY(ze, Sampler) EMPTY(ze, VirtualMem)

EMPTY(zet, Device) EMPTY(zet, Context) EMPTY(zet, CommandList) EMPTY(zet, Kernel) EMPTY(zet, Module)
EMPTY(zet, Debug) EMPTY(zet, Metric) EMPTY(zet, MetricGroup) EMPTY(zet, MetricQuery)
EMPTY(zet, MetricQueryPool) EMPTY(zet, MetricStreamer) EMPTY(zet, TracerExp)

EMPTY(zes, Device) EMPTY(zes, Driver) EMPTY(zes, Diagnostics) EMPTY(zes, Engine)
EMPTY(zes, FabricPort) EMPTY(zes, Fan) EMPTY(zes, Firmware) EMPTY(zes, Frequency) EMPTY(zes, Led)
EMPTY(zes, Memory) EMPTY(zes, PerformanceFactor) EMPTY(zes, Power) EMPTY(zes, Psu) EMPTY(zes, Ras)
EMPTY(zes, Scheduler) EMPTY(zes, Standby) EMPTY(zes, Temperature)
    // clang-format on
