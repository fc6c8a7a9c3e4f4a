#include "tools/device/ptx.h"

#include "tools/compiler/compile.h"
#include "tools/support/error.h"
#include "tools/support/files.h"
#include "tools/support/process.h"

#include <fmt/format.h>

#include <cstdlib>

namespace bif::device {
namespace {

/// The library's flags, and the two work-item functions that generated kernels use.
std::string with_prelude(std::string_view source, const Options& options) {
  return fmt::format(R"(constant int __FastRelaxedMath = {:d};
constant int __FlushDenormals = {:d};
#define get_local_id(dimension) ((size_t)__nvvm_read_ptx_sreg_tid_x())
#define get_global_id(dimension) \
  ((size_t)__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + get_local_id(0))
{})",
                     options.relaxed, options.flush_denormals, source);
}

} // namespace

std::string compile_ptx(std::string_view source, const Options& options) {
  const TemporaryFolder folder;
  write_file(folder / "kernel.cl", with_prelude(source, options));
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
  std::string ptx = run_checked(command).output;
  if (const std::size_t at = ptx.find(".extern .func"); at != std::string::npos) {
    throw Error("the nvptx library does not define {}", ptx.substr(at, ptx.find('\n', at) - at));
  }
  return ptx;
}

std::string ptx_file_name(std::string_view source, const Options& options) {
  return fmt::format("{:016x}.ptx", std::hash<std::string>()(with_prelude(source, options)));
}

std::string make_ptx(std::string_view source, const Options& options) {
  const char* folder = std::getenv("BIF_PTX_FOLDER");
  if (folder == nullptr) {
    return compile_ptx(source, options);
  }
  const std::filesystem::path file = std::filesystem::path(folder) / ptx_file_name(source, options);
  if (!exists(file)) {
    throw Error("{}: this function and variant are not here; run `bif prepare` for them", folder);
  }
  return read_file(file);
}

} // namespace bif::device
