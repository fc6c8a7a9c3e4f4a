#include "tests/link/support.h"

#include "tools/core/support/files.h"
#include "tools/link/compiler/compile.h"
#include "tools/link/spirv/binary.h"

#include <spirv-tools/libspirv.hpp>
#include <spirv-tools/linker.hpp>

namespace bif::test {
namespace {

class Tools : public spvtools::SpirvTools {
public:
  Tools() : SpirvTools(SPV_ENV_UNIVERSAL_1_6) {
    SetMessageConsumer([this](auto, auto, const auto&, const char* text) { messages += text; });
  }

  std::string messages;
};

} // namespace

Words assemble(const std::string& text, unsigned minor) {
  Tools tools;
  Words module;
  if (!tools.Assemble(text, &module)) {
    throw std::invalid_argument(tools.messages);
  }
  module[spirv::version_index] = 0x10000 | minor << 8;
  return module;
}

std::string disassemble(const Words& module) {
  Tools tools;
  std::string text;
  return tools.Disassemble(module, &text) ? text : tools.messages;
}

std::string bytes_of(const Words& module) {
  return {reinterpret_cast<const char*>(module.data()), std::span(module).size_bytes()};
}

Words words_of(std::string_view bytes) {
  return spirv::decode(std::as_bytes(std::span(bytes)));
}

std::string faults(const Words& module) {
  Tools tools;
  return tools.Validate(module) ? "" : "invalid: " + tools.messages;
}

Words link_checked(const Words& module, const Options& options) {
  Words linked = link(module, options);
  EXPECT_EQ(faults(linked), "");
  EXPECT_EQ(linked[spirv::version_index], module[spirv::version_index]);
  EXPECT_TRUE(link(linked, options) == linked) << "a second link changed the module";
  return linked;
}

Words join(const std::vector<Words>& modules) {
  spvtools::Context context(SPV_ENV_UNIVERSAL_1_6);
  context.SetMessageConsumer(
      [](auto, auto, const auto&, const char* text) { ADD_FAILURE() << text; });
  spvtools::LinkerOptions options;
  options.SetUseHighestVersion(true);
  Words joined;
  EXPECT_EQ(spvtools::Link(context, modules, &joined, options), SPV_SUCCESS);
  return joined;
}

Parts calling(const std::string& name) {
  return {.decorations = "OpDecorate %g LinkageAttributes \"" + name + "\" Import\n",
          .declarations = "%g = OpFunction %float None %unary %a = OpFunctionParameter %float "
                          "OpFunctionEnd\n",
          .body = "%r = OpFunctionCall %float %g %x"};
}

Words make_module(const Parts& parts, unsigned minor) {
  return assemble(R"(
    OpCapability Addresses
    OpCapability Linkage
    OpCapability Kernel
    OpCapability Float64
    )" + parts.requirements +
                      R"(
    %std = OpExtInstImport "OpenCL.std"
    OpMemoryModel Physical64 OpenCL
    )" + parts.entry_points +
                      "\n" + parts.decorations + R"(
    %void = OpTypeVoid
    %uint = OpTypeInt 32 0
    %float = OpTypeFloat 32
    %double = OpTypeFloat 64
    %float4 = OpTypeVector %float 4
    %global = OpTypePointer CrossWorkgroup %float
    %unary = OpTypeFunction %float %float
    %signature = OpTypeFunction %void %float %double %float4 %global
    )" + parts.declarations +
                      R"(
    %f = OpFunction %void None %signature
    %x = OpFunctionParameter %float
    %d = OpFunctionParameter %double
    %v = OpFunctionParameter %float4
    %p = OpFunctionParameter %global
    %entry = OpLabel
    )" + parts.body + R"(
    OpReturn
    OpFunctionEnd)",
                  minor);
}

std::vector<std::string> copies(const Words& module) {
  std::vector<std::string> names;
  for (const auto instruction :
       spirv::Instructions(std::span(module).subspan(spirv::header_size))) {
    if (instruction.op() == spv::Op::OpName && instruction.text(2).starts_with("bif.")) {
      names.emplace_back(instruction.text(2));
    }
  }
  return names;
}

std::string sample(std::string_view name) {
  return read_file(std::filesystem::path(BIF_SAMPLES) / name);
}

Words compile_program(const std::vector<std::string>& arguments) {
  return compile_text(sample("program.cl"), {.arguments = arguments}).module;
}

} // namespace bif::test
