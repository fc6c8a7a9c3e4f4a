// Branches. Lanes part at a `goto`: each waits at its target until the thread comes there.
#include "tools/device/xe/behaviours.h"
#include "tools/device/xe/operand_syntax.h"
#include "tools/device/xe/thread.h"

namespace bif::xe {
namespace {

/// The active lanes for which the predicate holds. A branch of one lane decides for them all.
Mask taking(const Thread& thread, const Instruction& instruction) {
  const Mask chosen = thread.chosen(instruction);
  return thread.active & (instruction.lanes == 1 ? -chosen : chosen << instruction.first_lane);
}

void end_thread(Thread& thread, const Instruction& /*instruction*/) {
  thread.has_ended = true;
}

void jump_if_idle(Thread& thread, const Instruction& instruction) {
  if (thread.active == 0) {
    thread.next = instruction.jump;
  }
}

void go_to(Thread& thread, const Instruction& instruction) {
  const Mask taken = taking(thread, instruction);
  if (instruction.target >= thread.next) {
    thread.waiting[instruction.target] |= taken;
    thread.active ^= taken;
    jump_if_idle(thread, instruction);
  } else if (taken != 0) {
    // In a loop it is the lanes that leave which wait.
    thread.waiting[thread.next] |= thread.active ^ taken;
    thread.active = taken;
    thread.next = instruction.target;
  }
}

void jump(Thread& thread, const Instruction& instruction) {
  if (thread.chosen(instruction) != 0) {
    thread.next = instruction.jump;
  }
}

/// What a call leaves in its destination.
struct Return {
  std::uint32_t next;
  Mask active;
};

void call(Thread& thread, const Instruction& instruction) {
  if (const Mask taken = taking(thread, instruction); taken != 0) {
    thread.set(instruction.destination.offset,
               Return{static_cast<std::uint32_t>(thread.next), thread.active});
    thread.active = taken;
    thread.next = instruction.jump;
  }
}

void return_from_call(Thread& thread, const Instruction& instruction) {
  const auto caller = thread.get<Return>(instruction.destination.offset);
  thread.next = caller.next;
  thread.active = caller.active;
}

std::size_t parse_label(Scanner& operands, const Labels& labels) {
  const std::string_view name = operands.word();
  const auto found = labels.find(name);
  if (found == labels.end()) {
    throw Error("there is no label '{}'", name);
  }
  return found->second;
}

Operand parse_return_address(Scanner& operands) {
  return parse_operand(std::string(operands.word()) + ":ud", 2);
}

} // namespace

bool decode_control(const Statement& statement, Scanner& operands, const Labels& labels,
                    Instruction& instruction) {
  const std::string_view name = statement.opcode;
  const std::string_view modifiers = statement.modifiers;
  // Instructions here finish one at a time, so there is never anything to wait for.
  const bool waits = name == "sync" && (modifiers == "nop" || modifiers.starts_with("all"));
  const bool ends = name == "send" && statement.options.starts_with("EOT");
  if (name == "nop" || waits || ends) {
    instruction.behaviour = ends ? end_thread : do_nothing;
    operands.until("");
  } else if (name == "goto") {
    instruction.behaviour = go_to;
    instruction.jump = parse_label(operands, labels);
    instruction.target = parse_label(operands, labels);
  } else if (name == "join" || name == "jmpi") {
    instruction.behaviour = name == "join" ? jump_if_idle : jump;
    instruction.jump = parse_label(operands, labels);
  } else if (name == "call") {
    instruction.behaviour = call;
    instruction.destination = parse_return_address(operands);
    instruction.jump = parse_label(operands, labels);
  } else if (name == "ret" && instruction.predicate.kind == Predicate::Kind::none) {
    instruction.behaviour = return_from_call;
    instruction.destination = parse_return_address(operands);
  }
  return instruction.behaviour != nullptr;
}

} // namespace bif::xe
