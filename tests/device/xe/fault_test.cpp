// Faults that are planted in the compiler's assembly are caught.
#include "tests/verify/conform/support.h"
#include "tools/device/backends.h"
#include "tools/device/devices.h"
#include "tools/device/xe_device.h"

#include <gmock/gmock.h>

#include <regex>

namespace bif::conform {
namespace {

struct Fault {
  const char* name;
  const char* function;
  const char* pattern; ///< Its first match in each listing is replaced.
  const char* replacement;
  const char* complaint;
};

/// xe, with a fault between the compiler and the interpreter.
class FaultyXe final : public device::Device {
public:
  explicit FaultyXe(const Fault& fault) : fault_(fault) {}

  [[nodiscard]] const device::DeviceInfo& info() const override { return info_; }

  std::unique_ptr<device::Program> build(const device::Module& module) override {
    xe::Compiled compiled = compiler_.compile(module.contents, module.build_options);
    for (auto& [kernel, listing] : compiled.listings) {
      const std::regex pattern(fault_.pattern);
      EXPECT_TRUE(std::regex_search(listing, pattern)) << "there is nowhere to plant the fault";
      listing = std::regex_replace(listing, pattern, fault_.replacement,
                                   std::regex_constants::format_first_only);
    }
    return device::make_xe_program(std::move(compiled));
  }

private:
  Fault fault_;
  xe::Compiler compiler_;
  device::DeviceInfo info_ = device::make_xe_device(compiler_)->info();
};

/// Why the run fails or stops, or nothing.
std::string complaint_about(const Fault& fault) {
  Request request;
  request.functions = {fault.function};
  request.types = {catalogue::Scalar::f32};
  request.accuracies = {Accuracy::la};
  request.modes = {Mode::precise};
  request.widths = {1};
  const auto executor = device::make_kernel_executor(std::make_unique<FaultyXe>(fault));
  std::string reason;
  const std::string error =
      test::error_of([&] { reason = run_whole(request, *executor).results.at(0).worst->reason; });
  return error + reason;
}

TEST(PlantedFault, NeedsAChangeToBeOne) {
  EXPECT_EQ(complaint_about({"", "sin", "mad ", "mad ", ""}), "");
}

class Planted : public testing::TestWithParam<Fault> {};

TEST_P(Planted, FaultIsCaught) {
  EXPECT_THAT(complaint_about(GetParam()), testing::ContainsRegex(GetParam().complaint));
}

constexpr const char* wrong = "over the bound|prescribed|NaN|correctly rounded";

constexpr Fault faults[] = {
    {"dropped_negation", "sin", R"((mad .*) -(r|acc))", "$1 $2", wrong},
    {"rounding_mode", "sin", "0x400004C0", "0x400004F0", wrong},
    {"flushed_subnormals", "exp", "0x400004C0", "0x40000440", wrong},
    {"other_function", "log", "math.inv", "math.sqt", wrong},
    {"loop_that_stops_early", "fmod", R"(\(~?f\d\.\d\) +goto\.b.*)", "nop", wrong},
    {"unwritten_result", "exp", R"(store\.ugm.*)", "nop", "not written"},
    {"wild_load", "exp", R"((load\.ugm\.d32\.a64.*\[r\d+:\d)\])", "$1+0x10000000]",
     "outside the kernel's memory"},
    {"store_to_an_input", "exp", R"(load(\.ugm\.d32\.a64\S* \S+) +(\S+) +(\S+))", "store$1 $3 $2",
     "may only be read"},
    {"endless_loop", "exp", R"((.*send\.gtwy))", "again:\n(W) jmpi again\n$1", "has not ended"},
    {"no_end", "exp", R"(.*send\.gtwy.*)", "nop", "past the last instruction"},
    {"unknown_opcode", "exp", "mad ", "lrp ", "cannot be built.*lrp.*unknown instruction"},
    {"unknown_function", "log", "math.inv", "math.sigm", "unknown instruction"},
    {"unknown_type", "exp", "<1>:f ", "<1>:bf ", "unknown type 'bf'"},
    {"unknown_message", "exp", R"(store\.ugm\S*)", "atomic_iadd.ugm.d32.a64",
     "cannot be built.*atomic_iadd"},
    {"unknown_code_that_never_runs", "exp", R"((send\.gtwy.*))", "$1\nsync.bar 0x0",
     "cannot be built.*sync.bar"}};

INSTANTIATE_TEST_SUITE_P(, Planted, testing::ValuesIn(faults),
                         [](const auto& test) { return test.param.name; });

} // namespace
} // namespace bif::conform
