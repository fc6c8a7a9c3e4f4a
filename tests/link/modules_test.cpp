// The linker takes real modules, and changes no more of them than it must.
#include "tests/link/support.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"
#include "tools/device/devices.h"
#include "tools/link/compiler/compile.h"
#include "tools/link/spirv/editor.h"

#include <cmath>
#include <random>

namespace bif::test {
namespace {

using namespace testing;
using spv::Op;

const Parts exp_call = {.body = "%r = OpExtInst %float %std exp %x"};

/// Whether every instruction but the calls, and the declarations of imports, survived in order.
bool keeps_the_rest(const Words& before, const Words& after) {
  auto position = after.begin() + spirv::header_size;
  for (const auto instruction :
       spirv::Instructions(std::span(before).subspan(spirv::header_size))) {
    if (instruction.op() != Op::OpExtInst) {
      position = std::search(position, after.end(), instruction.words().begin(),
                             instruction.words().end());
      if (position == after.end()) {
        return false;
      }
      position += std::ssize(instruction.words());
    }
  }
  return true;
}

Words compile_with_llvm_back_end(std::string_view source, const std::string& level) {
  const TemporaryFolder folder;
  write_file(folder / "k.cl", source);
  run_checked({BIF_CLANG, "--target=spirv64", "-cl-std=CL3.0", level, "-c", "-emit-llvm", "k.cl"},
              {.folder = folder.path()});
  const std::string bytes = run_checked({BIF_SPIRV_LLC, level, "-mtriple=spirv64v1.2",
                                         "-filetype=obj", folder / "k.bc", "-o", "-"})
                                .output;
  return words_of(bytes);
}

/// Links samples/program.cl, however it was compiled, and runs its first kernel.
void expect_program_works(const Words& module) {
  const Words linked = link_checked(module);
  EXPECT_THAT(driver_builtins(linked), ElementsAre("floor", "sqrt"));
  const auto program = device::open_device()->build({.contents = bytes_of(linked)});
  std::vector<float> values = {3};
  program->run({.kernel = "scalar", .arguments = {device::Argument::in_out(values)}});
  EXPECT_FLOAT_EQ(values[0], std::exp(-0.75) + std::log(3) + 2 + 8);
}

TEST(Modules, EveryVersionStaysValidAndIsNotRaised) {
  for (unsigned minor = 0; minor <= 6; ++minor) {
    const Words module = assemble(sample("features.spvasm"), minor);
    ASSERT_EQ(faults(module), "");
    EXPECT_THAT(driver_builtins(link_checked(module, {.link_primitives = true})), IsEmpty());
  }
}

TEST(Modules, EitherByteOrderGivesTheSameResult) {
  const Words module = make_module(exp_call);
  Words swapped = module;
  std::ranges::transform(module, swapped.begin(), [](auto w) { return __builtin_bswap32(w); });
  EXPECT_EQ(link(swapped, {}), link_checked(module));
}

TEST(Modules, TheTranslatorsOutputRunsAtEachOptimisationLevel) {
  for (const char* option : {"-w", "-O0", "-O2"}) {
    SCOPED_TRACE(option);
    expect_program_works(compile_program({option}));
  }
}

TEST(Modules, TheOutputOfLlvmsOwnBackEndRuns) {
  for (const char* level : {"-O0", "-O2"}) {
    SCOPED_TRACE(level);
    expect_program_works(compile_with_llvm_back_end(sample("program.cl"), level));
  }
}

TEST(Modules, ScalarsThatOpenClAllowsBesideVectorsAreLinked) {
  constexpr std::string_view source = R"(kernel void k(global float4* v, float s, int n) {
    *v = step(s, *v) + ldexp(*v, n) + mix(v[0], v[1], s) + clamp(*v, s, 1.0f) + max(*v, s) +
         smoothstep(0.0f, s, *v) + fmin(*v, s);
  })";
  for (const Words& module :
       {compile_text(source).module, compile_with_llvm_back_end(source, "-O2")}) {
    EXPECT_THAT(driver_builtins(link_checked(module, {.link_primitives = true})), IsEmpty());
  }
}

TEST(Modules, DebugInformationIsKept) {
  const Words module = compile_program({"-g", "-O0"});
  const Words linked = link(module, {});
  const auto count_debug_lines = [](const std::string& text) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(" Debug", at + 1)) != std::string::npos;) {
      ++count;
    }
    return count;
  };
  EXPECT_GT(count_debug_lines(disassemble(module)), 20U);
  EXPECT_EQ(count_debug_lines(disassemble(linked)), count_debug_lines(disassemble(module)));
  EXPECT_EQ(faults(linked).empty(), faults(module).empty()) << faults(linked);
  EXPECT_THAT(driver_builtins(linked), ElementsAre("floor", "sqrt"));
}

TEST(Modules, ThirtyTwoBitAddressingGetsThirtyTwoBitOffsets) {
  const Words linked =
      link_checked(compile_text(sample("program.cl"), {.address_bits = 32}).module);
  EXPECT_THAT(disassemble(linked), HasSubstr("OpMemoryModel Physical32"));
  EXPECT_THAT(copies(linked), Contains(StartsWith("bif.vload_half4_i32_")));
}

TEST(Modules, NamesDecorationsModesAndSpecConstantsAreKept) {
  EXPECT_THAT(disassemble(link_checked(assemble(sample("features.spvasm")))),
              AllOf(HasSubstr("LocalSize 8 1 1"), HasSubstr("SpecId 7"), HasSubstr("OpLine"),
                    HasSubstr("OpSpecConstant %float 2"), HasSubstr("OpGroupDecorate"),
                    HasSubstr("OpDecorate %result FPFastMathMode NotNaN"),
                    HasSubstr("%result = OpFunctionCall")));
}

TEST(Modules, UnknownExtensionsDecorationsAndOpcodesSurvive) {
  Words module =
      make_module({.requirements = "OpCapability !64000 OpExtension \"SPV_XYZ_future\"",
                   .decorations = "OpDecorate %r !64001 1 2",
                   .body = "%y = OpFNegate %float %x %r = OpExtInst %float %std exp %y"});
  constexpr spirv::Word four_words = 4U << spv::WordCountShift;
  std::ranges::replace(module, four_words | spirv::Word(Op::OpFNegate), four_words | 64002);
  const Words linked = link(module, {});
  EXPECT_THAT(copies(linked), Contains("bif.exp_f32"));
  EXPECT_TRUE(keeps_the_rest(module, linked));
}

TEST(Modules, OneThatSpirvValRejectsButDriversRunIsLinked) {
  const Words module = make_module({.body = R"(
    OpBranch %loop
    %loop = OpLabel
    OpLoopMerge %exit %loop DontUnroll
    %r = OpExtInst %float %std exp %x
    OpBranch %exit
    %exit = OpLabel)"});
  ASSERT_NE(faults(module), "");
  EXPECT_THAT(driver_builtins(link(module, {})), IsEmpty());
}

TEST(Modules, OneWithNothingToLinkComesBackUnchanged) {
  for (const Words& module : {make_module({.body = "%r = OpExtInst %float %std native_sin %x"}),
                              compile_text("").module}) {
    EXPECT_EQ(link_checked(module), module);
  }
}

TEST(Modules, OnlyTheCapabilitiesThatTheCopiesNeedAreAdded) {
  const auto capabilities_after = [](const char* body) {
    const std::string text = disassemble(link_checked(make_module({.body = body})));
    return text.substr(0, text.find("OpExtInstImport"));
  };
  EXPECT_THAT(capabilities_after("%r = OpExtInst %float4 %std exp %v"),
              Not(ContainsRegex("Int64|Int16|Int8|Float16|Vector16|Generic")));
  EXPECT_THAT(capabilities_after("%r = OpExtInst %double %std exp %d"), HasSubstr("Int64"));
}

TEST(Modules, EntryPointsListNewVariablesFromVersion14On) {
  for (const unsigned minor : {3, 4}) {
    const Words words = make_module({.entry_points = "OpEntryPoint Kernel %f \"f\""}, minor);
    const spirv::Module module(std::as_bytes(std::span(words)));
    spirv::Editor editor(module);
    const spirv::Id table = editor.new_id();
    editor.add_to_interfaces(table);
    EXPECT_EQ(disassemble(editor.finish()).find("\"f\" %" + std::to_string(table)) !=
                  std::string::npos,
              minor == 4);
  }
}

TEST(Modules, RandomMixesOfCallsStayValidAndKeepEverythingElse) {
  constexpr const char* functions[] = {"exp", "log", "cbrt", "tanh", "floor", "sqrt", "native_exp"};
  constexpr const char* operands[][2] = {{"%float", "%x"}, {"%float4", "%v"}, {"%double", "%d"}};
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    Parts parts;
    for (unsigned call = 0; call < 6; ++call) {
      const auto& [type, value] = operands[random() % std::size(operands)];
      const std::string result = " %r" + std::to_string(call);
      parts.decorations += " OpDecorate" + result + " FPFastMathMode NSZ";
      parts.body += result + " = OpExtInst " + type + " %std " +
                    functions[random() % std::size(functions)] + " " + value;
    }
    const Words module = make_module(parts, random() % 7);
    const unsigned bits = random();
    EXPECT_TRUE(keeps_the_rest(
        module,
        link_checked(module, {.target = (bits & 1) != 0 ? Target::intel_gpu : Target::generic,
                              .relaxed = (bits & 2) != 0,
                              .flush_denormals = (bits & 4) != 0})));
  }
}

} // namespace
} // namespace bif::test
