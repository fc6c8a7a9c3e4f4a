// Times whole `bif link` processes: against ocloc on a small kernel, and as the calls multiply.
// Exits 1 if a target is missed.
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/link/compiler/compile.h"
#include "tools/link/spirv/instruction.h"

#include <spirv/unified1/OpenCL.std.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

namespace {

using namespace bif;
using namespace bif::spirv;

constexpr std::string_view eight_calls = R"(
kernel void eight(global float* values) {
  const size_t i = get_global_id(0);
  const float x = values[i];
  values[i] = sin(x) + cos(x) + atan2(x, 1 - x) + cbrt(x) + exp(x) + log(x) + pow(x, x) + tan(x);
})";

struct Cost {
  double milliseconds = 0; ///< The median.
  double spread = 0;       ///< From the quickest run to the slowest.
  double mebibytes = 0;
};

Cost measure(const std::vector<std::string>& command, const TemporaryFolder& folder) {
  std::array<double, 11> times{};
  std::size_t peak = 0;
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    peak = std::max(peak, run_checked(command, {.folder = folder.path()}).peak_memory);
    time =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return {times[times.size() / 2], times.back() - times.front(), double(peak) / (1 << 20)};
}

Cost measure_link(const Words& module, const TemporaryFolder& folder) {
  write_file(folder / "in.spv", module);
  return measure({BIF_PROGRAM, "link", "in.spv", "-o", "out.spv", "--target", "intel-gpu"}, folder);
}

void print(const std::string& what, const Cost& cost) {
  std::printf("%-28s %8.1f ms (spread %5.1f) %6.1f MiB\n", what.c_str(), cost.milliseconds,
              cost.spread, cost.mebibytes);
}

/// A library of functions, each a chain of ten calls.
Words many_calls(unsigned calls) {
  constexpr Word builtins[] = {OpenCLLIB::Sin,  OpenCLLIB::Cos, OpenCLLIB::Exp,  OpenCLLIB::Log,
                               OpenCLLIB::Cbrt, OpenCLLIB::Tan, OpenCLLIB::Atan, OpenCLLIB::Tanh,
                               OpenCLLIB::Exp2, OpenCLLIB::Log2};
  enum : Id { set = 1, real, unary, first_free };
  Words words = {spv::MagicNumber, 0x00010000, 0, 0, 0};
  for (const auto needed :
       {spv::Capability::Addresses, spv::Capability::Linkage, spv::Capability::Kernel}) {
    append(words, Op::OpCapability, {Word(needed)});
  }
  append(words, Op::OpExtInstImport, {set}, encode("OpenCL.std"));
  append(words, Op::OpMemoryModel,
         {Word(spv::AddressingModel::Physical64), Word(spv::MemoryModel::OpenCL)});
  append(words, Op::OpTypeFloat, {real, 32});
  append(words, Op::OpTypeFunction, {unary, real, real});
  Id next = first_free;
  for (unsigned done = 0; done < calls; done += std::size(builtins)) {
    append(words, Op::OpFunction, {real, next++, 0, unary});
    Id value = next++;
    append(words, Op::OpFunctionParameter, {real, value});
    append(words, Op::OpLabel, {next++});
    for (const Word builtin : builtins) {
      append(words, Op::OpExtInst, {real, next, set, builtin, value});
      value = next++;
    }
    append(words, Op::OpReturnValue, {value});
    append(words, Op::OpFunctionEnd, {});
  }
  words[bound_index] = next;
  return words;
}

bool report(const char* target, double value, double limit) {
  std::printf("%-52s %6.2f, at most %4.1f: %s\n", target, value, limit,
              value <= limit ? "met" : "MISSED");
  return value <= limit;
}

} // namespace

int main() try {
  const TemporaryFolder folder;
  const Cost small = measure_link(compile_text(eight_calls).module, folder);
  const Cost ocloc =
      measure({"ocloc", "compile", "-spirv_input", "-file", "in.spv", "-device", "pvc"}, folder);
  print("ocloc, 8 calls", ocloc);
  print("bif link, 8 calls", small);
  std::vector<Cost> large;
  for (const unsigned calls : {1'000, 10'000, 100'000}) {
    large.push_back(measure_link(many_calls(calls), folder));
    print("bif link, " + std::to_string(calls) + " calls", large.back());
  }
  bool met = report("percent of ocloc's time", 100 * small.milliseconds / ocloc.milliseconds, 10);
  met &= report("peak MiB", small.mebibytes, 40);
  met &= report("time for 100,000 calls over that for 10,000",
                large[2].milliseconds / large[1].milliseconds, 12);
  met &= report("memory for 100,000 calls over that for 10,000",
                large[2].mebibytes / large[1].mebibytes, 12);
  return met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "link-benchmark: %s\n", error.what());
  return 2;
}
