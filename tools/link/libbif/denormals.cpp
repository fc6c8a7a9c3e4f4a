#include "tools/link/libbif/denormals.h"

namespace bif::linker {
namespace {

using namespace spirv;

constexpr unsigned all_widths = 16 | 32 | 64;

} // namespace

DenormalModes::DenormalModes(const Module& module, bool flush_by_default)
    : module_(module), flush_by_default_(flush_by_default), modes_(module.functions().size()) {
  read_modes();
  spread_to_callees();
}

bool DenormalModes::flushes(const Function& function, catalogue::Scalar type) const {
  const Modes& modes = modes_[&function - module_.functions().data()];
  const std::size_t width = is_floating(type) ? 8 * size_of(type) : 0;
  return (modes.kept & width) == 0 && ((modes.flushed & width) != 0 || flush_by_default_);
}

DenormalModes::Modes& DenormalModes::modes_of(Id function) {
  const Function* found = module_.find_function(function);
  if (found == nullptr) {
    module_.definition(function).fail("is used as a function");
  }
  return modes_[found - module_.functions().data()];
}

void DenormalModes::state(Id function, unsigned widths, bool flush) {
  Modes& modes = modes_of(function);
  modes.stated |= widths & all_widths;
  (flush ? modes.flushed : modes.kept) |= widths & all_widths;
}

void DenormalModes::read_modes() {
  Words entry_points;
  for (const Instruction instruction : module_.preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      entry_points.push_back(instruction[2]);
    } else if (instruction.op() == Op::OpExecutionMode) {
      using enum spv::ExecutionMode;
      const auto mode = instruction.as<spv::ExecutionMode>(2);
      if (mode == DenormPreserve || mode == DenormFlushToZero) {
        state(instruction[1], instruction[3], mode == DenormFlushToZero);
      }
    } else if (instruction.op() == Op::OpDecorate &&
               instruction.as<spv::Decoration>(2) == spv::Decoration::FunctionDenormModeINTEL &&
               module_.find_function(instruction[1]) != nullptr) {
      state(instruction[1], instruction[3],
            instruction.as<spv::FPDenormMode>(4) == spv::FPDenormMode::FlushToZero);
    }
  }
  for (const Id entry_point : entry_points) {
    state(entry_point, ~modes_of(entry_point).stated, flush_by_default_);
  }
}

void DenormalModes::spread_to_callees() {
  std::vector<const Function*> changed;
  for (const Function& function : module_.functions()) {
    changed.push_back(&function);
  }
  // The sets only grow, so a function comes back at most six times.
  while (!changed.empty()) {
    const Function& caller = *changed.back();
    changed.pop_back();
    const Modes from = modes_of(caller.id);
    for (const Instruction instruction : Instructions(caller.words)) {
      if (instruction.op() != Op::OpFunctionCall) {
        continue;
      }
      Modes& to = modes_of(instruction[3]);
      const unsigned kept = from.kept & ~to.stated & ~to.kept;
      const unsigned flushed = from.flushed & ~to.stated & ~to.flushed;
      if ((kept | flushed) != 0) {
        to.kept |= kept;
        to.flushed |= flushed;
        changed.push_back(module_.find_function(instruction[3]));
      }
    }
  }
}

} // namespace bif::linker
