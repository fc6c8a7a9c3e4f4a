// `bif cc` takes what a driver's compiler takes.
#include "tests/cli/shell.h"
#include "tools/core/support/text.h"
#include "tools/device/xe/ocloc.h"

#include <fmt/format.h>
#include <spirv-tools/libspirv.hpp>

#include <cstring>

namespace bif::test {
namespace {

using namespace testing;

class Cc : public Shell {
protected:
  /// The module of a kernel with this body, as assembly.
  std::string compile(const std::string& body, const std::string& options = "") {
    write("k.cl", "kernel void k(global uint* p, global float* f) {\n" + body + "\n}");
    return disassemble(output("bif cc k.cl -o - -Werror " + options));
  }

  /// Also expects that the module is valid.
  static std::string disassemble(const std::string& bytes) {
    std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
    std::memcpy(words.data(), bytes.data(), std::span(words).size_bytes());
    spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
    tools.SetMessageConsumer(
        [](auto, auto, const auto&, const char* fault) { ADD_FAILURE() << fault; });
    EXPECT_TRUE(tools.Validate(words));
    std::string text;
    EXPECT_TRUE(tools.Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_NONE));
    return text;
  }

  /// Those of the macros that are defined.
  std::vector<std::string> defined(const std::string& macros, const std::string& options) {
    std::string source;
    for (const std::string& macro : split_words(macros)) {
      source += fmt::format("#ifdef {0}\nkernel void has_{0}() {{}}\n#endif\n", macro);
    }
    write("macros.cl", source);
    const std::string module = output("bif cc macros.cl -o - " + options);
    std::vector<std::string> found = split_words(macros);
    std::erase_if(found, [&](const std::string& macro) {
      return module.find("has_" + macro + '\0') == std::string::npos;
    });
    return found;
  }
};

TEST_F(Cc, EachTargetDefinesItsOwnExtensions) {
  const std::string macros = "cl_amd_media_ops cl_intel_required_subgroup_size cl_khr_kernel_clock "
                             "cl_intel_subgroups_char __opencl_c_pipes";
  EXPECT_THAT(defined(macros, ""), ElementsAre("cl_intel_required_subgroup_size",
                                               "cl_khr_kernel_clock", "__opencl_c_pipes"));
  EXPECT_THAT(defined(macros, "--target intel-gpu"),
              ElementsAre("cl_intel_required_subgroup_size", "cl_intel_subgroups_char"));
  EXPECT_THAT(defined(macros, "--target intel-gpu -U cl_intel_subgroups_char"),
              ElementsAre("cl_intel_required_subgroup_size"));
}

TEST_F(Cc, ADeviceFileGivesTheVersionAndTheExtensions) {
  EXPECT_THAT(compile("*p = __OPENCL_VERSION__;"), ContainsRegex("OpConstant %[0-9]+ 300\n"));
  write("device", "CL_DEVICE_ADDRESS_BITS = 64\r\nCL_DEVICE_VERSION=\"OpenCL 2.1 X\"\r\n"
                  "CL_DEVICE_EXTENSIONS=\"cl_khr_subgroup_shuffle cl_intel_subgroups_long\"\r\n");
  EXPECT_THAT(compile("*p = __OPENCL_VERSION__;", "--cl-device-info device"),
              ContainsRegex("OpConstant %[0-9]+ 210\n"));
  EXPECT_THAT(defined("cl_khr_subgroup_ballot cl_khr_subgroup_shuffle cl_intel_subgroups_long",
                      "--cl-device-info device"),
              ElementsAre("cl_khr_subgroup_shuffle", "cl_intel_subgroups_long"));
}

TEST_F(Cc, AModuleAsksOnlyForTheVersionAndExtensionsThatItNeeds) {
  const std::string plain =
      "__builtin_assume(*p > 0); half h = *f; for (int i = 0; i < *p; ++i) f[i] = sin(f[i]) * h;";
  for (const char* options : {"", "-O2", "--target intel-gpu"}) {
    EXPECT_THAT(compile(plain, options),
                AllOf(ContainsRegex("Version: 1.[012]"), Not(HasSubstr("OpExtension"))));
  }
  const std::pair<const char*, const char*> cases[] = {
      {"*p = sub_group_shuffle_xor(*p, 1u);", "Version: 1.3"},
      {"*p = intel_sub_group_shuffle(*p, 1u);", "SPV_INTEL_subgroups"},
      {"*p = dot(as_uchar4(p[0]), as_uchar4(p[1]));", "SPV_KHR_integer_dot_product"},
      {"*p = bit_reverse(*p);", "SPV_KHR_bit_instructions"},
      {"atomic_fetch_add((global atomic_float*)f, 1.0f);", "SPV_EXT_shader_atomic_float_add"}};
  for (const auto& [body, need] : cases) {
    EXPECT_THAT(compile(body), HasSubstr(need));
  }
}

TEST_F(Cc, IntelsCompilerTakesWhatIsMadeOfEachOfItsExtensions) {
  const xe::Compiler compiler;
  for (const char* language : {"CL1.2", "CL2.0", "CL3.0"}) {
    const std::string module = output(fmt::format(
        "bif cc $TESTS/cli/intel_extensions.cl -o - -Werror --target intel-gpu -cl-std={}",
        language));
    EXPECT_THAT(compiler.compile(module, "").listings,
                UnorderedElementsAre(Key("shuffles"), Key("blocks"), Key("assembly"),
                                     Pair("matrices", HasSubstr("dpas"))));
  }
}

TEST_F(Cc, OptionsReachClangInOrderWithTheirValues) {
  write("h.h", "#define V 77\n");
  EXPECT_THAT(compile("*p = V;", "-include h.h"), ContainsRegex("OpConstant %[0-9]+ 77\n"));
  EXPECT_THAT(compile("*p = V;", "-D V=1 -U V -DV=78"), ContainsRegex("OpConstant %[0-9]+ 78\n"));
  EXPECT_TRUE(output("bif cc -include h.h -x cl k.cl -o -") == output("bif cc k.cl -o - -DV=77"));
}

TEST_F(Cc, ADriversOptionsRaiseNoWarning) {
  EXPECT_THAT(compile("*f = sin(*f);", "-cl-denorms-are-zero -s k.cl -cl-kernel-arg-info"),
              HasSubstr("bif.sin"));
}

TEST_F(Cc, DependenciesNameNoTemporaryFile) {
  write("h.h", "");
  output("bif cc k.cl -o k.spv -include h.h -MD -MF k.d");
  EXPECT_THAT(read("k.d"),
              AllOf(StartsWith("k.spv: k.cl"), HasSubstr("h.h"), Not(HasSubstr("/tmp/bif-"))));
}

TEST_F(Cc, TakesIntelsSpellingsAndGivesClangOnlyItsOwn) {
  const auto with = [&](const char* options) { return compile("*f = sin(*f + 1);", options); };
  EXPECT_EQ(
      with("-ze-fast-relaxed-math -ze-opt-large-register-file -cl-intel-reqd-eu-thread-count 4"),
      with("-cl-fast-relaxed-math"));
  EXPECT_EQ(with("-cl-relaxed-builtins"), with("-ze-relaxed-builtins"));
  EXPECT_NE(with("-cl-relaxed-builtins"), with(""));
}

TEST_F(Cc, TakesMacrosHeadersWindowsTextAndInlineFunctions) {
  std::filesystem::create_directory(folder_ / "my headers");
  write("my headers/twice.h", "inline float twice(float x) { return 2 * F(x); }");
  write("k 1.cl", "\xEF\xBB\xBF#include <twice.h>\r\n"
                  "kernel void k(global float* x) { *x = twice(*x); }\r\n");
  EXPECT_THAT(disassemble(output("bif cc 'k 1.cl' -o - -Werror -I 'my headers' -DF=log")),
              HasSubstr("bif.log_f32"));
}

TEST_F(Cc, ServesTheCtsWithTheDevicesLimitsAndLeavesItNoBuiltin) {
  write("device", "# OpenCL device info\nCL_DEVICE_ADDRESS_BITS=32\n"
                  "CL_DEVICE_EXTENSIONS=\"cl_khr_fp16 cl_khr_icd\"\n"
                  "CL_DEVICE_IL_VERSION=\"SPIR-V_1.0\"\nCL_DEVICE_IMAGE_SUPPORT=0\n");
  const std::string command = "bif cc --source=k.cl --output=out --cl-device-info=device "
                              "--mode=spir-v -- -cl-std=CL3.1 -D T=half";
  write("k.cl", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                "kernel void k(global T* x) { *x = floor(*x); }");
  EXPECT_EQ(run(command).errors, "");
  EXPECT_THAT(disassemble(read("out")), AllOf(HasSubstr("Version: 1.0"), HasSubstr("Physical32"),
                                              HasSubstr("bif.floor_f16")));
  write("k.cl", "kernel void k(global double* x) {}");
  EXPECT_THAT(refusal(command), HasSubstr("cl_khr_fp64"));
  write("k.cl", "float __attribute__((overloadable)) __spirv_ocl_floor(int);"
                "kernel void k(global float* x) { *x = __spirv_ocl_floor(1); }");
  EXPECT_THAT(refusal(command), HasSubstr("floor would be left to the driver"));
}

TEST_F(Cc, AMistakeIsNamed) {
  write("bad.cl", "kernel void k() { oops; }");
  const std::pair<const char*, const char*> cases[] = {
      {"--acuracy ha k.cl", "unknown argument: '--acuracy'"},
      {"k.cl -inclde h.h", "unknown argument '-inclde'"},
      {"k.cl -link-primitives", "did you mean --link-primitives"},
      {"k.cl other.cl", "k.cl and other.cl: only one source file"},
      {"k.cl -include", "-include needs a value"},
      {"- < /dev/null", "standard input: this is empty"},
      {"bad.cl", "bad.cl:1:19: error: use of undeclared identifier 'oops'"},
      {"k.cl -cl-fastest-math", "-cl-fastest-math"},
      {"k.cl -E", "clang made no code"}};
  for (const auto& [words, cause] : cases) {
    EXPECT_THAT(refusal(std::string("bif cc -o out ") + words), HasSubstr(cause));
  }
  EXPECT_FALSE(exists(folder_ / "out"));
}

} // namespace
} // namespace bif::test
