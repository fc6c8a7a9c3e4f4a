#include "tools/verify/measure/counted_module.h"

#include "tools/link/spirv/module.h"
#include "tools/link/spirv/shape.h"

#include <fmt/format.h>

namespace bif::measure {
namespace {

using namespace spirv;

using Decorations = std::multimap<Id, Instruction>;

/// A Shape knows the operands up to the first of varying length. These are the later ones.
bool is_id(Instruction instruction, std::size_t index) {
  const Op op = instruction.op();
  const Shape* shape = find_shape(op);
  return (shape != nullptr && (shape->is_use(index) || index == shape->result_index)) ||
         (op == Op::OpTypePointer && index == 3) ||
         ((op == Op::OpVariable || op == Op::OpFunction || op == Op::OpSpecConstantOp) &&
          index >= 4) ||
         (op == Op::OpExtInst && index >= 5) || (op == Op::OpSwitch && index % 2 == 0);
}

/// The FNV-1a hash of a function and of all that it reaches. Ids are numbered afresh in the order
/// in which they are met, so their places in the module do not matter.
class Digest {
public:
  Digest(const Module& module, const Decorations& decorations, Id function) : module_(module) {
    renumber(function);
    // The list grows as it is read.
    for (std::size_t next = 0; next < met_.size();) {
      const Id id = met_[next++];
      add_definition(id);
      for (auto [each, end] = decorations.equal_range(id); each != end; ++each) {
        add(each->second);
      }
    }
  }

  [[nodiscard]] std::string text() const { return fmt::format("{:016x}", hash_); }

private:
  Word renumber(Id id) {
    const auto [entry, is_new] = numbers_.try_emplace(id, met_.size());
    if (is_new) {
      met_.push_back(id);
    }
    return entry->second;
  }

  void add(Instruction instruction) {
    for (std::size_t i = 0; i < instruction.size(); ++i) {
      const Word word = i > 0 && is_id(instruction, i) ? renumber(instruction[i]) : instruction[i];
      for (int shift = 0; shift < 32; shift += 8) {
        hash_ = (hash_ ^ (word >> shift & 0xff)) * 0x100000001b3;
      }
    }
  }

  void add_definition(Id id) {
    if (const Function* function = module_.find_function(id)) {
      for (const Instruction instruction : Instructions(function->words)) {
        add(instruction);
      }
    } else if (module_.defines(id)) {
      add(module_.definition(id));
    }
  }

  const Module& module_;
  std::vector<Id> met_;
  std::map<Id, Word> numbers_;
  std::uint64_t hash_ = 0xcbf29ce484222325;
};

} // namespace

device::Module counted_module(std::string_view source, const device::Variant& variant) {
  device::Module made = device::make_module(
      device::Module::Format::spirv,
      fmt::format("#define kernel __attribute__((intel_reqd_sub_group_size(16))) kernel\n{}",
                  source),
      variant);
  const Module module(std::as_bytes(std::span(made.contents)));
  std::size_t removed = 0;
  for (const Instruction instruction : module.preamble()) {
    if (instruction.op() == Op::OpExecutionMode &&
        instruction.as<spv::ExecutionMode>(2) == spv::ExecutionMode::ContractionOff) {
      made.contents.erase((module.offset_of(instruction) - removed) * sizeof(Word),
                          instruction.words().size_bytes());
      removed += instruction.size();
    }
  }
  return made;
}

std::map<std::string, std::string> kernel_digests(const device::Module& module) {
  const Module indexed(std::as_bytes(std::span(module.contents)));
  Decorations decorations;
  for (const Instruction instruction : indexed.preamble()) {
    // A kernel's name tells nothing of its code.
    if (instruction.op() == Op::OpDecorate &&
        instruction.as<spv::Decoration>(2) != spv::Decoration::LinkageAttributes) {
      decorations.emplace(instruction[1], instruction);
    }
  }
  std::map<std::string, std::string> digests;
  for (const Instruction instruction : indexed.preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      digests.emplace(instruction.text(3), Digest(indexed, decorations, instruction[2]).text());
    }
  }
  return digests;
}

} // namespace bif::measure
