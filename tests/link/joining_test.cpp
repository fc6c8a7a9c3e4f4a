// Linked modules may be joined by spirv-link, and the translator merges functions of one name.
#include "tests/link/support.h"
#include "tools/device/devices.h"
#include "tools/link/compiler/compile.h"

#include <fmt/format.h>

#include <set>

namespace bif::test {
namespace {

using namespace testing;

TEST(Joining, EachKernelKeepsItsOwnCode) {
  const std::vector<Options> variants = {{.relaxed = true},
                                         {},
                                         {},
                                         {.accuracy = Accuracy::ep},
                                         {.target = Target::intel_gpu, .relaxed = true},
                                         {.flush_denormals = true}};
  std::vector<Words> modules;
  for (const Options& options : variants) {
    const std::string source =
        fmt::format("kernel void k{}(global float* x) {{ x[0] = exp10(x[0]); x[1] = sin(x[1]); "
                    "x[2] = log(x[2]); x[3] = {}((double)x[3]); }}",
                    modules.size(), modules.size() % 2 == 0 ? "exp" : "tan");
    modules.push_back(link_checked(compile_text(source).module, options));
  }
  const auto cpu = device::open_device("intel-cpu");
  const auto results = [](device::Program& program, std::size_t kernel) {
    std::vector<float> values = {2, 1e9F, 1e-40F, 30};
    program.run(
        {.kernel = fmt::format("k{}", kernel), .arguments = {device::Argument::in_out(values)}});
    return values;
  };
  const auto joined = cpu->build({.contents = bytes_of(join(modules))});
  EXPECT_EQ(results(*joined, 1)[0], 100);
  for (std::size_t i = 0; i < modules.size(); ++i) {
    EXPECT_THAT(results(*joined, i),
                Pointwise(NanSensitiveFloatEq(),
                          results(*cpu->build({.contents = bytes_of(modules[i])}), i)))
        << i;
  }
}

TEST(Joining, NoTwoFlavoursShareTheNameOfAFunctionOrATable) {
  const Words module = make_module({.body = "%r = OpExtInst %double %std sin %d "
                                            "%s = OpExtInst %float4 %std erfc %v"});
  std::set<std::string> seen;
  for (unsigned bits = 0; bits < 8; ++bits) {
    const auto names = copies(link(module, {.target = static_cast<Target>(bits & 1),
                                            .relaxed = (bits & 2) != 0,
                                            .flush_denormals = (bits & 4) != 0}));
    EXPECT_THAT(names,
                AllOf(Contains(StartsWith("bif.part.")), Contains(StartsWith("bif.table."))));
    for (const std::string& name : names) {
      EXPECT_TRUE(seen.insert(name).second) << name;
    }
  }
}

TEST(Joining, APartHasOneNameWhateverElseTheModuleCalls) {
  const std::string sine = "%r = OpExtInst %double %std sin %d";
  EXPECT_THAT(copies(link(make_module({.body = "%s = OpExtInst %double %std log %d " + sine}), {})),
              IsSupersetOf(copies(link(make_module({.body = sine}), {}))));
}

} // namespace
} // namespace bif::test
