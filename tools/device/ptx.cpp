#include "tools/device/ptx.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/core/tiers.h"
#include "tools/device/callee.h"
#include "tools/device/test_kernels.h"
#include "tools/link/compiler/compile.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

namespace bif::device {
namespace {

/// Points a builtin's name at the library's overloads, if the source may call it.
std::string redirection(const catalogue::Function& function, std::string_view source,
                        const Options& options) {
  std::string text;
  for (const catalogue::Overload* overload : ptx_overloads(function)) {
    std::string name = callee(*overload, Module::Format::source).name;
    if (name == "vloadn" || name == "vstoren") {
      const catalogue::Type data = name == "vloadn" ? overload->result : overload->parameters[0];
      name.replace(name.size() - 1, 1, std::to_string(data.width));
    }
    if (overload->accuracy != Accuracy::la || source.find(name + '(') == std::string_view::npos) {
      continue;
    }
    std::vector<std::string> parameters(overload->parameters.size());
    std::ranges::transform(overload->parameters, parameters.begin(), catalogue::opencl_name);
    text += fmt::format("#define {0} bif_{0}\n"
                        "__attribute__((overloadable)) {1} {0}({2}) __asm__(\"{3}\");\n",
                        name, opencl_name(overload->result), fmt::join(parameters, ", "),
                        linker::tier_for(*overload, options).symbol);
  }
  return text;
}

/// The source's own float division is as fast as its build options allow, as it is in the driver.
std::string division_option(const Options& options) {
  if (options.correctly_rounded_divide_sqrt) {
    return "-nvptx-prec-divf32=2";
  }
  return options.relaxed ? "-nvptx-prec-divf32=0" : "-nvptx-prec-divf32=1";
}

/// The library's flags, and the two work-item functions that generated kernels use.
std::string with_prelude(std::string_view source, const Options& options, Calls calls) {
  std::string declarations;
  if (calls == Calls::by_name) {
    declarations = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#pragma OPENCL FP_CONTRACT ON\n";
    for (const catalogue::Function& function : catalogue::functions()) {
      declarations += redirection(function, source, options);
    }
  }
  return fmt::format(R"(constant int __FastRelaxedMath = {:d};
constant int __FlushDenormals = {:d};
#define get_local_id(dimension) ((size_t)__nvvm_read_ptx_sreg_tid_x())
#define get_global_id(dimension) \
  ((size_t)__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + get_local_id(0))
{}{})",
                     options.relaxed, options.flush_denormals, declarations, source);
}

} // namespace

std::string compile_ptx(std::string_view source, const Options& options, Calls calls) {
  const TemporaryFolder folder;
  write_file(folder / "kernel.cl", with_prelude(source, options, calls));
  std::vector<std::string> command = {
      clang_program(), "--no-default-config", "--target=nvptx64-nvidia-nvcl", "-march=sm_70",
      "--cuda-feature=+ptx70", "-nogpulib", "-cl-std=CL1.2", "-O3", "-ffp-contract=off",
      // LLVM 19 takes any vector of 16 bytes for aligned when it loads one, and the GPU faults.
      "-fno-slp-vectorize",
      // The library is freestanding, and is inlined only into code that is too.
      "-fno-builtin", "-mllvm", "-inline-threshold=100000", "-S", folder / "kernel.cl", "-o-"};
  for (const std::string& argument : std::initializer_list<std::string>{
           "-cl-ext=+cl_khr_fp16",
           options.flush_denormals ? "-fdenormal-fp-math-f32=preserve-sign"
                                   : "-fdenormal-fp-math-f32=ieee",
           "-mlink-builtin-bitcode", program_folder().parent_path() / "lib" / "libbif-nvptx.bc"}) {
    command.insert(command.end(), {"-Xclang", argument});
  }
  if (calls == Calls::by_name) {
    command.insert(command.end(), {"-mllvm", division_option(options)});
  }
  std::string ptx = run_checked(command).output;
  if (const std::size_t at = ptx.find(".extern .func"); at != std::string::npos) {
    throw Error("the nvptx library does not define {}", ptx.substr(at, ptx.find('\n', at) - at));
  }
  return ptx;
}

std::string ptx_file_name(std::string_view source, const Options& options, Calls calls) {
  return fmt::format("{:016x}.ptx", std::hash<std::string>()(with_prelude(source, options, calls)));
}

std::string make_ptx(std::string_view source, const Options& options, Calls calls) {
  const char* folder = std::getenv("BIF_PTX_FOLDER");
  if (folder == nullptr) {
    return compile_ptx(source, options, calls);
  }
  const std::filesystem::path file =
      std::filesystem::path(folder) / ptx_file_name(source, options, calls);
  if (!exists(file)) {
    throw Error("{}: this kernel and variant are not here; run `bif prepare` for them", folder);
  }
  return read_file(file);
}

} // namespace bif::device
