// Imports of the library's names.
#include "tests/link/support.h"
#include "tools/core/catalogue/catalogue.h"

#include <fmt/format.h>

#include <set>

namespace bif::test {
namespace {

using namespace testing;
using catalogue::Type;

/// Assembly for a module that imports and calls overloads.
class Caller {
public:
  void call(const catalogue::Overload& overload) {
    const std::string id = fmt::format("%import{}", count_++);
    const std::string result = declare(overload.result);
    std::string types;
    std::string parameters;
    std::string arguments;
    for (const Type& parameter : overload.parameters) {
      const std::string type = declare(parameter);
      types += " " + type;
      parameters += fmt::format("%x{} = OpFunctionParameter {}\n", count_++, type);
      arguments += " " + define(type + "_value", "OpUndef " + type);
    }
    std::string signature = result + types;
    std::erase_if(signature, [](char c) { return c == ' ' || c == '%'; });
    define("%fn" + signature, "OpTypeFunction " + result + types);
    decorations_ +=
        fmt::format("OpDecorate {} LinkageAttributes \"{}\" Import\n", id, overload.symbol);
    imports_ += fmt::format("{} = OpFunction {} None %fn{}\n{}OpFunctionEnd\n", id, result,
                            signature, parameters);
    calls_ += fmt::format("{0}_result = OpFunctionCall {1} {0}{2}\n", id, result, arguments);
  }

  std::string text() {
    define("%fnmain", "OpTypeFunction " + declare({}));
    std::string text;
    for (const char* capability : {"Addresses", "Linkage", "Kernel", "Float16", "Float64", "Int8",
                                   "Int16", "Int64", "Vector16", "GenericPointer"}) {
      text += fmt::format("OpCapability {}\n", capability);
    }
    return fmt::format(
        "{}OpMemoryModel Physical64 OpenCL\n{}{}{}%main = OpFunction {} None %fnmain "
        "%entry = OpLabel\n{}OpReturn OpFunctionEnd",
        text, decorations_, globals_, imports_, declare({}), calls_);
  }

private:
  std::string define(const std::string& id, const std::string& definition) {
    if (defined_.insert(id).second) {
      globals_ += id + " = " + definition + "\n";
    }
    return id;
  }

  std::string declare(Type type) {
    constexpr const char* storage[] = {"Function", "CrossWorkgroup", "UniformConstant", "Workgroup",
                                       "Generic"};
    const std::string id = "%" + legacy_name(type);
    if (type.pointer) {
      return define(id, fmt::format("OpTypePointer {} {}", storage[fmt::underlying(*type.pointer)],
                                    declare({type.scalar, type.width})));
    }
    if (type.width > 1) {
      return define(id, fmt::format("OpTypeVector {} {}", declare({type.scalar}), type.width));
    }
    if (is_floating(type.scalar) || is_integer(type.scalar)) {
      const std::size_t bits = 8 * size_of(type.scalar);
      return define(id, is_integer(type.scalar) ? fmt::format("OpTypeInt {} 0", bits)
                                                : fmt::format("OpTypeFloat {}", bits));
    }
    return type == Type{} ? define("%void", "OpTypeVoid") : define("%bool", "OpTypeBool");
  }

  unsigned count_ = 0;
  std::set<std::string> defined_;
  std::string decorations_;
  std::string globals_;
  std::string imports_;
  std::string calls_;
};

TEST(Imports, EveryOverloadLinksIntoAValidModuleOfVersion10) {
  for (const catalogue::Function& function : catalogue::functions()) {
    SCOPED_TRACE(function.name);
    Caller caller;
    for (const catalogue::Overload& overload : overloads(function)) {
      caller.call(overload);
    }
    const Words module = assemble(caller.text(), 0);
    for (const Options& options :
         {Options{}, {.target = Target::intel_gpu, .relaxed = true, .flush_denormals = true}}) {
      EXPECT_EQ(
          error_of([&] { EXPECT_THAT(driver_builtins(link_checked(module, options)), IsEmpty()); }),
          "");
    }
  }
}

TEST(Imports, EachNamingSchemeResolvesAndLeavesNoNameForADriverToReplace) {
  for (const char* name : {"expf", "__imf_expf", "__ocl_svml_expf", "_Z15__spirv_ocl_expf",
                           "__builtin_spirv_OpenCL_exp_f32"}) {
    Parts parts = calling(name);
    parts.decorations.insert(0, fmt::format("OpName %g \"{}\" OpName %a \"a\" ", name));
    const Words module = make_module(parts);
    EXPECT_THAT(driver_builtins(module), ElementsAre(name));
    const Words linked = link_checked(module);
    EXPECT_THAT(copies(linked), Contains("bif.exp_f32"));
    EXPECT_THAT(disassemble(linked), Not(HasSubstr(name)));
  }
}

TEST(Imports, APrimitiveImportedByItsCNameIsLinked) {
  EXPECT_THAT(copies(link_checked(make_module(calling("floorf")))), Contains("bif.floor_f32"));
}

TEST(Imports, AUsersOwnDefinitionIsNeverReplaced) {
  const Parts own = {.decorations = "OpDecorate %own LinkageAttributes \"expf\" Export\n",
                     .declarations =
                         "%own = OpFunction %float None %unary %b = OpFunctionParameter "
                         "%float %l = OpLabel OpReturnValue %b OpFunctionEnd",
                     .body = "%r = OpFunctionCall %float %own %x"};
  Parts also_imported = calling("expf");
  also_imported.decorations += own.decorations;
  also_imported.declarations += own.declarations;
  for (const Words& module : {make_module(own), make_module(also_imported)}) {
    EXPECT_EQ(link(module, {}), module);
  }
}

TEST(Imports, OtherNamesAndCNamesOfOtherTypesAreLeftAlone) {
  for (const char* name : {"my_function", "exp"}) {
    const Words module = make_module(calling(name));
    EXPECT_EQ(link(module, {}), module);
  }
}

TEST(Imports, AReservedNameOfTheWrongTypeIsRefused) {
  EXPECT_EQ(error_of([] { link(make_module(calling("__imf_exp")), {}); }),
            "the module imports float __imf_exp(float), but the library defines double "
            "__imf_exp(double)");
}

TEST(Imports, OneThatIsAnEntryPointIsRefused) {
  Parts parts = calling("logf");
  parts.entry_points = "OpEntryPoint Kernel %g \"k\"";
  EXPECT_THAT(error_of([&] { link(make_module(parts), {}); }),
              HasSubstr("OpEntryPoint names no function that the module defines"));
}

TEST(Imports, OneThatIsMisusedAsATypeLeavesNoDanglingId) {
  Parts parts = calling("logf");
  parts.body += " %odd = OpExtInst %g %std s_abs %x";
  const Words linked = link(make_module(parts), {});
  EXPECT_EQ(link(linked, {}), linked);
}

TEST(Imports, APointerMayBeInAnySpaceAndPointToAnything) {
  const Words linked = link_checked(make_module(
      {.decorations = "OpDecorate %g LinkageAttributes \"frexpf\" Import",
       .declarations = "%type = OpTypeFunction %float %float %global %g = OpFunction %float None "
                       "%type %a = OpFunctionParameter %float %b = OpFunctionParameter %global "
                       "OpFunctionEnd",
       .body = "%r = OpFunctionCall %float %g %x %p"}));
  EXPECT_THAT(copies(linked), Contains("bif.frexp_f32_p1i32"));
}

TEST(Imports, OneWhoseAddressIsTakenGetsADefinition) {
  Parts parts = calling("expf");
  parts.requirements =
      "OpCapability FunctionPointersINTEL OpExtension \"SPV_INTEL_function_pointers\"";
  parts.declarations.insert(0, "%code = OpTypePointer CodeSectionINTEL %unary "
                               "%address = OpConstantFunctionPointerINTEL %code %g ");
  const Words linked = link(make_module(parts), {});
  EXPECT_THAT(copies(linked), IsSupersetOf({"bif.exp_f32.as.expf", "bif.exp_f32"}));
  EXPECT_THAT(disassemble(linked),
              ContainsRegex("OpConstantFunctionPointerINTEL [^ ]+ %bif_exp_f32_as_expf"));
  EXPECT_THAT(driver_builtins(linked), IsEmpty());
}

} // namespace
} // namespace bif::test
