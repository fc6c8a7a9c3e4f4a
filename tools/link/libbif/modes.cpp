#include "tools/link/libbif/modes.h"

#include "tools/core/spirv_modes.h"
#include "tools/link/libbif/signature.h"

#include <numeric>

namespace bif::linker {
namespace {

using namespace spirv;

unsigned set_of(catalogue::Scalar type) {
  return is_floating(type) ? 1U << static_cast<unsigned>(type) : 0;
}

/// A mode names a width, and means the IEEE 754 format of that width.
unsigned formats_for(Word width) {
  return set_of(floating_format(width, std::nullopt).value_or(catalogue::Scalar::none));
}

} // namespace

Modes::Modes(const Module& module, const Decorations& decorations, bool flush_by_default)
    : module_(module), flush_by_default_(flush_by_default), nodes_(module.functions().size() + 1) {
  read_modes(decorations);
  read_calls();
  spread_to_callees();
}

bool Modes::flushes(const Function& function, catalogue::Scalar type) const {
  const Node& node = nodes_[index_of(function)];
  const Formats format = set_of(type);
  return (node.kept & format) == 0 && ((node.flushed & format) != 0 || flush_by_default_);
}

Environment Modes::environment(const Function& function) const {
  return nodes_[index_of(function)].environment;
}

void Modes::Node::state(Formats formats, bool flush) {
  stated |= formats;
  (flush ? flushed : kept) |= formats;
}

bool Modes::Node::inherit(const Node& caller) {
  const auto before = std::tuple(kept, flushed, environment);
  kept |= caller.kept & ~stated;
  flushed |= caller.flushed & ~stated;
  environment |= caller.environment;
  return before != std::tuple(kept, flushed, environment);
}

void Modes::Node::read_mode(Instruction mode) {
  using enum spv::ExecutionMode;
  const auto kind = mode.as<spv::ExecutionMode>(2);
  if (kind == DenormPreserve || kind == DenormFlushToZero) {
    state(formats_for(mode[3]), kind == DenormFlushToZero);
  }
  environment.has_other_rounding |= changes_rounding(kind);
}

void Modes::Node::read_decoration(Instruction decoration) {
  const auto kind = decoration.as<spv::Decoration>(2);
  if (kind == spv::Decoration::FunctionDenormModeINTEL) {
    state(formats_for(decoration[3]),
          decoration.as<spv::FPDenormMode>(4) == spv::FPDenormMode::FlushToZero);
  }
  environment |= environment_from(decoration.from(2));
}

std::size_t Modes::index_of(const Function& function) const {
  return &function - module_.functions().data();
}

std::size_t Modes::index_of(Id function) const {
  const Function* found = module_.find_function(function);
  if (found == nullptr) {
    module_.definition(function).fail("is used as a function");
  }
  return index_of(*found);
}

void Modes::read_modes(const Decorations& decorations) {
  for (const Function& function : module_.functions()) {
    for (const Instruction decoration : decorations.of(function.id)) {
      nodes_[index_of(function)].read_decoration(decoration);
    }
  }
  Words entry_points;
  for (const Instruction instruction : module_.preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      entry_points.push_back(instruction[2]);
    } else if (instruction.op() == Op::OpExecutionMode) {
      nodes_[index_of(instruction[1])].read_mode(instruction);
    }
  }
  for (const Id entry_point : entry_points) {
    Node& node = nodes_[index_of(entry_point)];
    node.state(~node.stated, flush_by_default_);
  }
}

void Modes::read_calls() {
  for (const Instruction instruction : module_.instructions()) {
    if (instruction.op() == Op::OpConstantFunctionPointerINTEL) {
      nodes_.back().callees.push_back(index_of(instruction[3]));
    }
  }
  for (const Function& function : module_.functions()) {
    std::vector<std::size_t>& callees = nodes_[index_of(function)].callees;
    for (const Instruction instruction : Instructions(function.words)) {
      if (instruction.op() == Op::OpFunctionCall) {
        callees.push_back(index_of(instruction[3]));
      } else if (instruction.op() == Op::OpFunctionPointerCallINTEL) {
        callees.push_back(nodes_.size() - 1);
      }
    }
  }
}

void Modes::spread_to_callees() {
  std::vector<std::size_t> changed(nodes_.size());
  std::iota(changed.begin(), changed.end(), 0);
  // The sets only grow, so a function comes back a bounded number of times.
  while (!changed.empty()) {
    const Node& caller = nodes_[changed.back()];
    changed.pop_back();
    for (const std::size_t callee : caller.callees) {
      if (nodes_[callee].inherit(caller)) {
        changed.push_back(callee);
      }
    }
  }
}

} // namespace bif::linker
