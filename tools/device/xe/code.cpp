#include "tools/device/xe/code.h"

#include "tools/device/xe/behaviours.h"
#include "tools/device/xe/math_unit.h"
#include "tools/device/xe/operand_syntax.h"

namespace bif::xe {
namespace {

/// `W`, `~f0.1` or `W&f2.0.any`.
void parse_predicate(std::string_view text, Instruction& instruction) {
  Scanner scanner(text);
  instruction.ignores_mask = scanner.takes("W");
  scanner.takes("&");
  if (scanner.at_end()) {
    return;
  }
  using enum Predicate::Kind;
  Predicate& predicate = instruction.predicate;
  predicate.inverted = scanner.takes("~");
  predicate.flag = parse_flag(scanner);
  predicate.kind = scanner.takes(".any") ? any : scanner.takes(".all") ? all : each;
  scanner.expect_end();
}

/// `(16|M16)`, which an instruction without lanes leaves out. A wait has `($1,$2)` there.
void parse_lanes(Scanner& operands, Instruction& instruction) {
  if (!operands.sees("(") || operands.sees("($")) {
    return;
  }
  Scanner scanner(operands.word());
  scanner.expect("(");
  instruction.lanes = std::max(1, scanner.number(most_lanes));
  scanner.expect("|M");
  instruction.first_lane = scanner.number(most_lanes - instruction.lanes);
  scanner.expect(")");
}

/// `(lt)f0.0`
void parse_condition(Scanner& operands, Instruction& instruction) {
  constexpr std::string_view names[] = {"", "eq", "ne", "lt", "le", "gt", "ge", "eo"};
  if (!operands.sees("(") || operands.sees("(sat)")) {
    return;
  }
  Scanner scanner(operands.word().substr(1));
  instruction.condition =
      static_cast<Condition>(index_among(scanner.until(")"), names, "condition"));
  scanner.expect(")");
  instruction.condition_flag = parse_flag(scanner);
}

/// Returns the number of sources.
std::size_t parse_operands(Scanner& operands, Instruction& instruction) {
  instruction.saturates = operands.takes("(sat)");
  instruction.destination = parse_operand(operands.word(), instruction.lanes);
  const Operand::Kind kind = instruction.destination.kind;
  if (kind == Operand::Kind::immediate || kind == Operand::Kind::indirect_by_row ||
      instruction.destination.region.width != 1) {
    throw Error("the destination cannot be written");
  }
  std::size_t count = 0;
  for (; !operands.at_end() && count < instruction.sources.size(); ++count) {
    instruction.sources.at(count) = parse_operand(operands.word(), instruction.lanes);
  }
  return count;
}

/// The compiler says which pipe takes an instruction, except where it writes a special register.
Pipe pipe_of(const Statement& statement) {
  const auto says = [&](std::string_view text) {
    return statement.comment.find(text) != std::string_view::npos;
  };
  if (says("pipe: float")) {
    return Pipe::floating;
  }
  if (says("pipe: long")) {
    return Pipe::wide;
  }
  return says("pipe: math") ? Pipe::math : Pipe::integer;
}

Instruction decode(const Statement& statement, const Labels& labels) {
  Instruction instruction;
  Scanner operands(statement.operands);
  parse_predicate(statement.predicate, instruction);
  parse_lanes(operands, instruction);
  if (!decode_control(statement, operands, labels, instruction) &&
      !decode_message(statement, operands, instruction)) {
    parse_condition(operands, instruction);
    const std::size_t count = parse_operands(operands, instruction);
    instruction.pipe = pipe_of(statement);
    if (!decode_math(statement, count, instruction) &&
        !decode_arithmetic(statement, count, instruction)) {
      throw Error("unknown instruction");
    }
  }
  operands.expect_end();
  return instruction;
}

} // namespace

Code::Code(std::string listing) : listing_(std::move(listing)) {
  const std::vector<Statement> statements = statements_of(listing_);
  Labels labels;
  for (std::size_t i = 0; i < statements.size(); ++i) {
    for (const std::string_view label : statements[i].labels) {
      labels[label] = i;
    }
  }
  instructions_.reserve(statements.size());
  for (const Statement& statement : statements) {
    instructions_.push_back(
        naming_errors(statement.text, [&] { return decode(statement, labels); }));
    instructions_.back().line = statement.text.data() - listing_.data();
    const std::optional<host::Approximation> used = approximation_of(statement);
    if (used && std::ranges::count(approximations_, *used) == 0) {
      approximations_.push_back(*used);
    }
  }
}

std::string_view Code::text_of(const Instruction& instruction) const {
  const std::string_view rest = std::string_view(listing_).substr(instruction.line);
  return statements_of(rest.substr(0, rest.find('\n'))).front().text;
}

} // namespace bif::xe
