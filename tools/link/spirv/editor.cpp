#include "tools/link/spirv/editor.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace bif::spirv {
namespace {

using spv::Capability;

Words type_key(Op op, std::span<const Word> operands) {
  Words key = {static_cast<Word>(op)};
  key.insert(key.end(), operands.begin(), operands.end());
  return key;
}

std::optional<Capability> capability_for(Op op, std::span<const Word> operands) {
  struct Rule {
    Op op;
    std::size_t operand;
    Word value;
    Capability capability;
  };
  constexpr Rule rules[] = {
      {Op::OpTypeInt, 0, 8, Capability::Int8},
      {Op::OpTypeInt, 0, 16, Capability::Int16},
      {Op::OpTypeInt, 0, 64, Capability::Int64},
      {Op::OpTypeFloat, 0, 16, Capability::Float16},
      {Op::OpTypeFloat, 0, 64, Capability::Float64},
      {Op::OpTypeVector, 1, 8, Capability::Vector16},
      {Op::OpTypeVector, 1, 16, Capability::Vector16},
      {Op::OpTypePointer, 0, Word(spv::StorageClass::Generic), Capability::GenericPointer},
  };
  for (const Rule& rule : rules) {
    if (rule.op == op && operands[rule.operand] == rule.value) {
      return rule.capability;
    }
  }
  return std::nullopt;
}

} // namespace

bool is_structural_type(Op op) {
  return op == Op::OpTypeVoid || op == Op::OpTypeBool || op == Op::OpTypeInt ||
         op == Op::OpTypeFloat || op == Op::OpTypeVector || op == Op::OpTypePointer ||
         op == Op::OpTypeFunction;
}

Editor::Editor(const Module& module) : module_(module) {
  // Whatever the opcode, an id in use is some word below the bound.
  const Word bound = module.words()[bound_index];
  for (const Word word : module.words().subspan(header_size)) {
    next_id_ = word < bound ? std::max(next_id_, word + 1) : next_id_;
  }
  for (const Instruction instruction : module.preamble()) {
    const Op op = instruction.op();
    if (op == Op::OpCapability) {
      capabilities_.insert(instruction.as<Capability>(1));
    } else if (op == Op::OpExtInstImport && instruction.text(2) == "OpenCL.std") {
      opencl_set_ = instruction[1];
    } else if (is_structural_type(op)) {
      types_.emplace(type_key(op, instruction.from(2)), instruction[1]);
    } else if (op == Op::OpName && module.defines(instruction[1]) &&
               module.find_function(instruction[1]) != nullptr) {
      names_.emplace(instruction.text(2));
    }
  }
}

Id Editor::new_id(Word count) {
  if (next_id_ + count > max_bound) {
    throw Error("the linked module would pass SPIR-V's limit of {} on the id bound", max_bound);
  }
  return std::exchange(next_id_, next_id_ + count);
}

Id Editor::type(Op op, std::span<const Word> operands) {
  if (const auto needed = capability_for(op, operands);
      needed && capabilities_.insert(*needed).second) {
    append((*this)[Section::capabilities], Op::OpCapability, {static_cast<Word>(*needed)});
  }
  Id& id = types_[type_key(op, operands)];
  if (id == 0) {
    id = new_id();
    append((*this)[Section::globals], op, {id}, operands);
  }
  return id;
}

Id Editor::opencl_instruction_set() {
  if (opencl_set_ == 0) {
    opencl_set_ = new_id();
    append((*this)[Section::instruction_sets], Op::OpExtInstImport, {opencl_set_},
           encode("OpenCL.std"));
  }
  return opencl_set_;
}

Id Editor::constant(Word value) {
  Id& id = constants_[value];
  if (id == 0) {
    const Id integer = type(Op::OpTypeInt, Words{32, 0});
    id = new_id();
    append((*this)[Section::globals], Op::OpConstant, {integer, id, value});
  }
  return id;
}

bool Editor::is_void(Id type) const {
  const auto found = types_.find(type_key(Op::OpTypeVoid, {}));
  return found != types_.end() && found->second == type;
}

void Editor::name(Id id, std::string text) {
  if (!names_.insert(text).second) {
    text += "." + std::to_string(id);
  }
  append((*this)[Section::names], Op::OpName, {id}, encode(text));
}

void Editor::replace(std::span<const Word> old, std::span<const Word> replacement) {
  edit(old.data() - module_.words().data(), old.size(), replacement);
}

void Editor::edit(std::size_t offset, std::size_t removed, std::span<const Word> replacement) {
  edits_.push_back({offset, removed, replacements_.size(), replacement.size()});
  replacements_.insert(replacements_.end(), replacement.begin(), replacement.end());
}

void Editor::extend_interfaces() {
  if (module_.words()[version_index] < 0x00010400 || variables_.empty()) {
    return;
  }
  // An interface may list more than its entry point uses.
  for (const Instruction instruction : module_.preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      Words operands(instruction.from(1).begin(), instruction.from(1).end());
      operands.insert(operands.end(), variables_.begin(), variables_.end());
      Words longer;
      append(longer, Op::OpEntryPoint, {}, operands);
      replace(instruction.words(), longer);
    }
  }
}

void Editor::insert_additions() {
  std::array<std::size_t, std::tuple_size_v<decltype(additions_)>> ends{header_size};
  for (const Instruction instruction : module_.preamble()) {
    ends[static_cast<std::size_t>(section_of(instruction.op()))] =
        module_.offset_of(instruction) + instruction.size();
  }
  ends.back() = module_.words().size();
  std::size_t offset = 0;
  for (std::size_t section = 0; section < ends.size(); ++section) {
    offset = std::max(offset, ends[section]);
    edit(offset, 0, additions_[section]);
  }
}

Words Editor::finish() {
  extend_interfaces();
  insert_additions();
  std::ranges::stable_sort(edits_, {},
                           [](const Edit& edit) { return std::pair(edit.offset, edit.removed); });
  const std::span<const Word> old = module_.words();
  Words words;
  words.reserve(old.size() + replacements_.size());
  const auto copy = [&](std::span<const Word> run) {
    words.insert(words.end(), run.begin(), run.end());
  };
  std::size_t done = 0;
  for (const Edit& edit : edits_) {
    copy(old.subspan(done, edit.offset - done));
    copy(std::span(replacements_).subspan(edit.first, edit.added));
    done = edit.offset + edit.removed;
  }
  words[bound_index] = std::max(words[bound_index], next_id_);
  return words;
}

} // namespace bif::spirv
