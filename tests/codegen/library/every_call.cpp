#include "tests/codegen/library/every_call.h"

#include "codegen/generator/grammar.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spirv-tools/libspirv.hpp>

#include <algorithm>

namespace bif {
namespace {

using Strings = std::vector<std::string>;
using codegen::Instruction;

const Strings floats = {"f16", "f32", "f64"};
const Strings integers = {"i8", "i16", "i32", "i64"};
const Strings numbers = {"i8", "i16", "i32", "i64", "f16", "f32", "f64"};
const Strings writable = {"p0", "p1", "p3", "p4"};
const Strings readable = {"p0", "p1", "p2", "p3", "p4"};
constexpr int widths[] = {1, 2, 3, 4, 8, 16};

bool is_among(const std::string& name, const Strings& names) {
  return std::ranges::count(names, name) != 0;
}

std::string vector_of(const std::string& element, int n) {
  return n == 1 ? element : fmt::format("v{}{}", n, element);
}

std::string integer_like(const std::string& element) {
  return "i" + element.substr(1);
}

const Strings& element_types(const Instruction& instruction) {
  static const Strings single = {"f32"};
  static const Strings word = {"i32"};
  static const Strings narrow = {"i8", "i16", "i32"};
  static const Strings wide = {"f32", "f64"};
  const std::string& name = instruction.name;
  if (name.starts_with("half_") || name.starts_with("native_") || name.starts_with("fast_")) {
    return single;
  }
  if (name.find("_half") != std::string::npos) {
    return name.starts_with("vload") ? single : wide;
  }
  if (name.ends_with("24")) {
    return word;
  }
  if (name.ends_with("upsample")) {
    return narrow;
  }
  if (instruction.opcode <= 110) {
    return floats;
  }
  return instruction.opcode <= 170 || instruction.opcode > 200 ? integers : numbers;
}

bool has_width(const std::string& name, int n) {
  if (name == "cross") {
    return n == 3 || n == 4;
  }
  if (name.ends_with("length") || name.ends_with("distance") || name.ends_with("normalize")) {
    return n <= 4;
  }
  if (name.starts_with("shuffle")) {
    return n != 1 && n != 3;
  }
  if (name.starts_with('v')) {
    return (n > 1) == (name.ends_with('n') || name.ends_with("n_r"));
  }
  return true;
}

/// The calls of one instruction, at one element type and width.
class Expander {
public:
  Expander(const Instruction& instruction, const std::string& element, int n, std::string size,
           std::vector<Call>& calls)
      : name_(instruction.name), element_(element), n_(n), type_(vector_of(element, n)),
        size_(std::move(size)), operands_(instruction.operand_count, type_), calls_(calls) {}

  void expand() {
    if (name_.starts_with('v')) {
      load_or_store();
    } else if (is_among(name_, {"fract", "modf", "sincos"})) {
      second_result(type_);
    } else if (is_among(name_, {"frexp", "lgamma_r", "remquo"})) {
      second_result(vector_of("i32", n_));
    } else if (is_among(name_, {"ldexp", "pown", "rootn"})) {
      add_with_last(type_, vector_of("i32", n_));
    } else if (is_among(name_, {"nan", "select"})) {
      add_with_last(type_, vector_of(integer_like(element_), n_));
    } else if (name_.starts_with("shuffle")) {
      for (const int m : {2, 4, 8, 16}) {
        add_with_last(vector_of(element_, m), vector_of(integer_like(element_), m));
      }
    } else if (name_ == "prefetch") {
      add("void", {"p1" + type_, size_});
    } else {
      add(plain_result(), operands_);
    }
  }

private:
  [[nodiscard]] std::string plain_result() const {
    if (name_ == "ilogb") {
      return vector_of("i32", n_);
    }
    if (name_.ends_with("upsample")) {
      return vector_of(fmt::format("i{}", 2 * std::stoi(element_.substr(1))), n_);
    }
    return name_.ends_with("length") || name_.ends_with("distance") ? element_ : type_;
  }

  void second_result(const std::string& pointee) {
    for (const std::string& space : writable) {
      add_with_last(type_, space + pointee);
    }
  }

  void load_or_store() {
    const std::string stored = name_.find("_half") == std::string::npos ? element_ : "f16";
    if (name_.starts_with("vload")) {
      for (const std::string& space : readable) {
        add(type_, {size_, space + stored}, n_ > 1 ? std::to_string(n_) : "");
      }
      return;
    }
    for (const std::string& space : writable) {
      for (const std::string& mode :
           name_.ends_with("_r") ? Strings{"RTE", "RTZ", "RTP", "RTN"} : Strings{""}) {
        add("void", {type_, size_, space + stored}, mode);
      }
    }
  }

  void add_with_last(const std::string& result, const std::string& last) {
    operands_.back() = last;
    add(result, operands_);
  }

  void add(const std::string& result, const Strings& operands, const std::string& literal = "") {
    calls_.push_back({"OpExtInst", name_, result, operands, literal});
  }

  std::string name_;
  std::string element_;
  int n_;
  std::string type_;
  std::string size_;
  Strings operands_;
  std::vector<Call>& calls_;
};

std::string type_declarations() {
  const Strings classes = {"Function", "CrossWorkgroup", "UniformConstant", "Workgroup", "Generic"};
  std::string text = "%void = OpTypeVoid\n%bool = OpTypeBool\n";
  for (const std::string& element : numbers) {
    text += fmt::format(
        fmt::runtime(element[0] == 'f' ? "%{} = OpTypeFloat {}\n" : "%{} = OpTypeInt {} 0\n"),
        element, element.substr(1));
  }
  for (const int n : widths) {
    if (n > 1) {
      text += fmt::format("%v{0}bool = OpTypeVector %bool {0}\n", n);
    }
    for (const std::string& element : numbers) {
      if (n > 1) {
        text += fmt::format("%v{0}{1} = OpTypeVector %{1} {0}\n", n, element);
      }
      for (std::size_t space = 0; space < classes.size(); ++space) {
        text += fmt::format("%p{0}{1} = OpTypePointer {2} %{1}\n", space, vector_of(element, n),
                            classes[space]);
      }
    }
  }
  return text;
}

std::string function_text(const Call& call, std::size_t index, const std::string& type) {
  std::string text = fmt::format("%call{} = OpFunction %{} None %{}\n", index, call.result, type);
  std::string arguments;
  for (std::size_t i = 0; i < call.operands.size(); ++i) {
    text += fmt::format("%x{}_{} = OpFunctionParameter %{}\n", index, i, call.operands[i]);
    arguments += fmt::format(" %x{}_{}", index, i);
  }
  return text +
         fmt::format("%entry{0} = OpLabel\n%r{0} = {1} %{2} {3}{4} {5}\n{6}\nOpFunctionEnd\n",
                     index, call.operation, call.result,
                     call.name.empty() ? "" : "%std " + call.name, arguments, call.literal,
                     call.result == "void" ? "OpReturn" : fmt::format("OpReturnValue %r{}", index));
}

} // namespace

std::vector<Call> opencl_std_calls(unsigned address_bits) {
  std::vector<Call> calls;
  for (const Instruction& instruction : codegen::read_grammar(read_file(BIF_GRAMMAR))) {
    for (const std::string& element : element_types(instruction)) {
      for (const int n : widths) {
        if (instruction.name != "printf" && has_width(instruction.name, n)) {
          Expander(instruction, element, n, fmt::format("i{}", address_bits), calls).expand();
        }
      }
    }
  }
  return calls;
}

std::vector<Call> core_calls() {
  std::vector<Call> calls;
  for (const int n : widths) {
    for (const std::string& element : floats) {
      const std::string type = vector_of(element, n);
      for (const char* test : {"OpIsNan", "OpIsInf", "OpIsFinite", "OpIsNormal", "OpSignBitSet"}) {
        calls.push_back({test, "", vector_of("bool", n), {type}});
      }
      if (n > 1) {
        calls.push_back({"OpDot", "", element, {type, type}});
      }
    }
    if (n > 1) {
      calls.push_back({"OpAny", "", "bool", {vector_of("bool", n)}});
      calls.push_back({"OpAll", "", "bool", {vector_of("bool", n)}});
    }
  }
  return calls;
}

std::vector<std::uint32_t> assemble(const std::vector<Call>& calls, unsigned address_bits) {
  std::string text;
  for (const char* capability : {"Addresses", "Kernel", "Linkage", "Vector16", "Float16", "Float64",
                                 "Int8", "Int16", "Int64", "GenericPointer"}) {
    text += fmt::format("OpCapability {}\n", capability);
  }
  text += fmt::format("%std = OpExtInstImport \"OpenCL.std\"\nOpMemoryModel Physical{} OpenCL\n",
                      address_bits);
  std::string types = type_declarations();
  std::string functions;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const Call& call = calls[i];
    const std::string type = fmt::format("{}_of_{}", call.result, fmt::join(call.operands, "_"));
    if (types.find("\n%" + type + " =") == std::string::npos) {
      types += fmt::format("%{} = OpTypeFunction %{} %{}\n", type, call.result,
                           fmt::join(call.operands, " %"));
    }
    text += fmt::format("OpDecorate %call{0} LinkageAttributes \"call{0}\" Export\n", i);
    functions += function_text(call, i, type);
  }
  std::vector<std::uint32_t> module;
  spvtools::SpirvTools assembler(SPV_ENV_UNIVERSAL_1_1);
  std::string problem;
  assembler.SetMessageConsumer(
      [&](auto, auto, const auto&, const char* message) { problem = message; });
  if (!assembler.Assemble(text + types + functions, &module)) {
    throw Error("cannot assemble the calls: {}", problem);
  }
  return module;
}

} // namespace bif
