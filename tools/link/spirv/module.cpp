#include "tools/link/spirv/module.h"

#include "tools/core/support/error.h"
#include "tools/link/spirv/binary.h"
#include "tools/link/spirv/section.h"
#include "tools/link/spirv/shape.h"

#include <optional>

namespace bif::spirv {
namespace {

bool may_precede_blocks(Op op) {
  return op == Op::OpFunctionParameter || op == Op::OpLine || op == Op::OpNoLine ||
         op == Op::OpLabel || op == Op::OpFunctionEnd;
}

} // namespace

Module::Module(std::span<const std::byte> bytes) : words_(decode(bytes)) {
  check_sizes();
  index_definitions();
  index_functions();
  check_kind();
  check_uses();
  check_entry_points();
  index_linkages();
}

Instructions Module::instructions() const {
  return Instructions(words().subspan(header_size));
}

Instructions Module::preamble() const {
  const std::size_t end =
      functions_.empty() ? words_.size() : functions_.front().words.data() - words_.data();
  return Instructions(words().first(end).subspan(header_size));
}

std::size_t Module::offset_of(Instruction instruction) const {
  return instruction.words().data() - words_.data();
}

bool Module::defines(Id id) const {
  return id < definitions_.size() && definitions_[id] != 0;
}

Instruction Module::definition(Id id) const {
  if (!defines(id)) {
    throw Error("truncated or corrupt SPIR-V: %{} is used, but never defined", id);
  }
  return Instruction(&words_[definitions_[id]]);
}

Id Module::type_of(Id value) const {
  const Instruction instruction = definition(value);
  const Shape* shape = find_shape(instruction.op());
  if (shape != nullptr && shape->result_index != 2) {
    instruction.fail("is used as a value");
  }
  return instruction[1];
}

const Function* Module::find_function(Id id) const {
  const Word* start = definition(id).words().data();
  const auto found = std::ranges::lower_bound(
      functions_, start, {}, [](const Function& function) { return function.words.data(); });
  return found != functions_.end() && found->id == id ? &*found : nullptr;
}

bool Module::is_opencl_call(Instruction instruction) const {
  if (instruction.op() != Op::OpExtInst) {
    return false;
  }
  const Instruction set = definition(instruction[3]);
  if (set.op() != Op::OpExtInstImport) {
    instruction.fail("names no instruction set");
  }
  return set.text(2) == "OpenCL.std";
}

void Module::check_sizes() const {
  for (std::size_t offset = header_size; offset < words_.size();) {
    const Instruction instruction(&words_[offset]);
    if (instruction.size() == 0) {
      throw Error("corrupt SPIR-V: the instruction at word {} has a length of 0", offset);
    }
    if (instruction.size() > words_.size() - offset) {
      instruction.fail("runs past the end of the module");
    }
    const Shape* shape = find_shape(instruction.op());
    if (shape != nullptr &&
        (instruction.size() < shape->min_size || instruction.size() > shape->max_size)) {
      instruction.fail("has the wrong number of operands");
    }
    offset += instruction.size();
  }
}

void Module::define(Id id, Instruction instruction) {
  if (id == 0 || id >= words_[bound_index]) {
    instruction.fail("has a result outside the id bound");
  }
  if (defines(id)) {
    instruction.fail("defines an id for the second time");
  }
  definitions_.resize(std::max<std::size_t>(definitions_.size(), id + 1));
  definitions_[id] = offset_of(instruction);
}

void Module::index_definitions() {
  std::vector<Instruction> unknown;
  for (const Instruction instruction : instructions()) {
    if (const Shape* shape = find_shape(instruction.op()); shape == nullptr) {
      unknown.push_back(instruction);
    } else if (shape->result_index != 0) {
      define(instruction[shape->result_index], instruction);
    }
  }
  // A result is word 1 or 2, so an id there that nothing else defines is taken for one.
  for (const Instruction instruction : unknown) {
    for (std::size_t index = 1; index <= 2 && index < instruction.size(); ++index) {
      if (const Id id = instruction[index]; id != 0 && id < words_[bound_index] && !defines(id)) {
        define(id, instruction);
      }
    }
  }
}

void Module::index_functions() {
  std::optional<Function> open;
  for (const Instruction instruction : instructions()) {
    const Op op = instruction.op();
    if ((open || !functions_.empty()) && section_of(op) != Section::globals) {
      instruction.fail("comes after the start of the functions");
    }
    if (open ? !open->has_body && !may_precede_blocks(op) : op == Op::OpFunctionCall) {
      instruction.fail("is outside any block");
    }
    if (op == Op::OpFunction) {
      if (open) {
        instruction.fail("is inside another function");
      }
      open = Function{instruction[2], instruction.words()};
    } else if (op == Op::OpLabel || op == Op::OpFunctionEnd || op == Op::OpFunctionParameter) {
      if (!open) {
        instruction.fail("is outside any function");
      }
      open->has_body |= op == Op::OpLabel;
      if (op == Op::OpFunctionEnd) {
        open->words = {open->words.data(), instruction.words().data() + 1};
        functions_.push_back(*open);
        open.reset();
      }
    }
  }
  if (open) {
    throw Error("truncated SPIR-V: it ends inside a function");
  }
}

void Module::index_linkages() {
  for (const Instruction instruction : preamble()) {
    if (instruction.op() == Op::OpDecorate &&
        instruction.as<spv::Decoration>(2) == spv::Decoration::LinkageAttributes) {
      const auto type = instruction.as<spv::LinkageType>(instruction.size() - 1);
      linkages_.push_back({instruction[1], instruction.text(3), type == spv::LinkageType::Import});
    }
  }
}

void Module::check_kind() const {
  std::optional<Instruction> model;
  bool is_complete = false;
  for (const Instruction instruction : preamble()) {
    if (instruction.op() == Op::OpMemoryModel) {
      model = instruction;
    }
    is_complete |= instruction.op() == Op::OpEntryPoint ||
                   (instruction.op() == Op::OpCapability &&
                    instruction.as<spv::Capability>(1) == spv::Capability::Linkage);
  }
  if (!model) {
    throw Error("truncated or corrupt SPIR-V: it has no OpMemoryModel");
  }
  if (model->as<spv::MemoryModel>(2) != spv::MemoryModel::OpenCL) {
    throw Error("this is a Vulkan or OpenGL shader, whose driver supplies GLSL.std.450; use a "
                "kernel module, such as `bif cc` or llvm-spirv makes");
  }
  const auto addressing = model->as<spv::AddressingModel>(1);
  if (addressing != spv::AddressingModel::Physical32 &&
      addressing != spv::AddressingModel::Physical64) {
    throw Error("the addressing model must be Physical32 or Physical64");
  }
  if (!is_complete && functions_.empty()) {
    throw Error("truncated SPIR-V: it has no entry point, and is not a library");
  }
}

void Module::check_uses() const {
  for (const Instruction instruction : instructions()) {
    const Shape* shape = find_shape(instruction.op());
    // A name that outlived its value does no harm, unless it shows that all the code is missing.
    if (shape == nullptr || (instruction.op() == Op::OpName && !functions_.empty())) {
      continue;
    }
    for (std::size_t index = 1; index < instruction.size(); ++index) {
      if (shape->is_use(index) && !defines(instruction[index])) {
        throw Error("truncated or corrupt SPIR-V: an {} uses %{}, which is never defined",
                    shape->name, instruction[index]);
      }
    }
  }
}

void Module::check_entry_points() const {
  for (const Instruction instruction : preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      const Function* kernel = find_function(instruction[2]);
      if (kernel == nullptr || !kernel->has_body) {
        instruction.fail("names no function that the module defines");
      }
    }
  }
}

} // namespace bif::spirv
