#include "tools/verify/measure/program_counts.h"

#include "tools/core/support/error.h"
#include "tools/device/xe_device.h"
#include "tools/link/libbif/link.h"
#include "tools/verify/measure/counted_module.h"
#include "tools/verify/measure/timing.h"

namespace bif::measure {
namespace {

/// Leaves the outputs in `job`, if the interpreter runs the code.
CountedSide count_side(const xe::Compiler& compiler, const device::Module& module,
                       const std::string& kernel, unsigned builds, Job& job) {
  xe::Compiled compiled;
  const double seconds = median_seconds(
      builds, [&] { compiled = compiler.compile(module.contents, module.build_options); });
  if (compiled.listings.size() != 1 || !compiled.listings.contains(kernel)) {
    throw Error("ocloc did not write the program as one kernel");
  }
  CountedSide side = {code_size(compiled.listings.at(kernel)), seconds};
  if (compiler.is_interpreted()) {
    side.executed = for_each_thread(
        device::interpret(xe::Interpreter(std::move(compiled)), launch_of(job, kernel)));
  }
  return side;
}

} // namespace

CountedProgram count_program(const xe::Compiler& compiler, const Example& example,
                             const Options& options, unsigned builds) {
  check_sample_count(builds);
  return naming_errors(example.name, [&] {
    const device::Module ours = counted_module(example.source, {options});
    const device::Module theirs = counted_module(example.source, {options, true});
    std::vector<Job> jobs(2, example.job(Scale::small));
    CountedProgram result = {example.name,
                             count_side(compiler, ours, example.kernel, builds, jobs[0]),
                             count_side(compiler, theirs, example.kernel, builds, jobs[1])};
    if (compiler.is_interpreted()) {
      result.check = check_outputs(jobs[0], jobs[1], example, options);
      if (!result.check->agrees && options.relaxed) {
        // IGC's relaxed erfc breaks its bound, so its precise builtins decide which side is wrong.
        Options precise = options;
        precise.relaxed = false;
        count_side(compiler, counted_module(example.source, {precise, true}), example.kernel, 1,
                   jobs[1]);
        result.check = check_outputs(jobs[0], jobs[1], example, options);
        result.check->is_against_precise = true;
      }
      result.check->primitives = driver_builtins(std::as_bytes(std::span(ours.contents)));
    }
    return result;
  });
}

} // namespace bif::measure
