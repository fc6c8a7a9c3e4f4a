// A Level Zero driver for tests. It poses as an Intel GPU and runs modules on the CPU runtime, so
// it checks the back end's use of the API, and says nothing about Intel's hardware.
#pragma once

namespace bif::test {

/// An environment variable that makes the driver misbehave: `context`, `build`, `allocation` (all
/// but a kernel's first fail), `lost`, `small` (no double, and floats flush) or `accelerator`.
inline constexpr const char* fault_variable = "BIF_TEST_ZE_FAULT";

/// Objects and allocations that have not been destroyed.
extern "C" int bif_test_live_objects();

} // namespace bif::test
