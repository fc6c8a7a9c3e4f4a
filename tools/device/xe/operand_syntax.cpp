#include "tools/device/xe/operand_syntax.h"

#include <cstring>

namespace bif::xe {
namespace {

constexpr int most_stride = 32;

Type parse_type(Scanner& scanner) {
  constexpr std::string_view names[] = {"b", "ub", "w",  "uw", "d", "ud",
                                        "q", "uq", "hf", "f",  "df"};
  scanner.expect(":");
  return static_cast<Type>(index_among(scanner.until(""), names, "type"));
}

/// `:v` packs eight signed words into four bits each.
void unpack_vector(std::uint64_t bits, Operand& operand) {
  std::array<std::int16_t, 8> words = {};
  for (std::int16_t& word : words) {
    word = static_cast<std::int16_t>(static_cast<int>((bits & 15) ^ 8) - 8);
    bits >>= 4;
  }
  std::memcpy(operand.immediate.data(), words.data(), sizeof words);
  operand.type = Type::w;
  operand.region = {0, 8, 1};
}

/// A floating-point number is written as its bits.
Operand parse_immediate(std::string_view text) {
  Scanner scanner(text);
  Operand operand;
  operand.kind = Operand::Kind::immediate;
  const std::uint64_t bits = scanner.bits();
  if (text.ends_with(":v")) {
    unpack_vector(bits, operand);
    return operand;
  }
  operand.type = parse_type(scanner);
  if (is_floating(operand.type) && !text.starts_with("0x")) {
    throw Error("'{}' is not in hexadecimal", text);
  }
  std::memcpy(operand.immediate.data(), &bits, sizeof bits);
  return operand;
}

/// A source has `<V;W,H>`. A destination has `<H>`, and the sources of a three-source instruction
/// that or `<V;H>`. With an address for each row it is `<W,H>`.
void parse_region(Scanner& scanner, int lanes, Operand& operand) {
  Region& region = operand.region;
  region.vertical = scanner.number(most_stride);
  if (scanner.takes(",")) {
    operand.kind = Operand::Kind::indirect_by_row;
    region = {0, region.vertical, scanner.number(most_stride)};
  } else if (scanner.takes(";")) {
    const int second = scanner.number(most_stride);
    region = scanner.takes(",") ? Region{region.vertical, second, scanner.number(most_stride)}
                                : Region{second == 0 ? region.vertical : second};
  }
  scanner.expect(">");
  if (region.width == 0) {
    throw Error("a region has no width");
  }
  // Evenly spaced lanes are read much faster as rows of one.
  const bool is_even = region.width >= lanes || region.vertical == region.width * region.horizontal;
  if (region.width > 1 && is_even && operand.kind != Operand::Kind::indirect_by_row) {
    region = {region.horizontal};
  }
}

/// Returns the element within the register.
int parse_direct(Scanner& scanner, Operand& operand) {
  if (scanner.takes("acc")) {
    operand.offset = place::accumulators + register_size * scanner.number(7);
  } else if (scanner.takes("a0")) {
    operand.offset = place::addresses;
  } else if (scanner.takes("cr0")) {
    operand.offset = place::control;
  } else if (scanner.takes("f")) {
    operand.offset = place::flags + 4 * scanner.number(3);
  } else {
    operand.offset = parse_register(scanner);
  }
  if (scanner.takes(".mme")) {
    operand.extension = scanner.number(7);
  } else if (!scanner.takes(".nomme") && scanner.takes(".")) {
    return scanner.number(register_size - 1);
  }
  return 0;
}

void parse_indirect(Scanner& scanner, Operand& operand) {
  operand.kind = Operand::Kind::indirect;
  operand.address = place::addresses + 2 * scanner.number(15);
  operand.offset = scanner.takes(",") ? static_cast<std::int16_t>(scanner.bits()) : 0;
  scanner.expect("]");
}

/// C's operators, from the one that binds least.
constexpr std::string_view operators = "|^&";

unsigned evaluate(Scanner& scanner, std::size_t level = 0) {
  if (level < operators.size()) {
    unsigned value = evaluate(scanner, level + 1);
    while (scanner.takes(operators.substr(level, 1))) {
      const unsigned other = evaluate(scanner, level + 1);
      value = std::array{value | other, value ^ other, value & other}.at(level);
    }
    return value;
  }
  if (scanner.takes("~")) {
    return ~evaluate(scanner, level);
  }
  if (scanner.takes("(")) {
    const unsigned value = evaluate(scanner);
    scanner.expect(")");
    return value;
  }
  scanner.expect("s");
  return std::array{0xaaU, 0xccU, 0xf0U}.at(scanner.number(2));
}

} // namespace

int parse_register(Scanner& scanner) {
  if (scanner.takes("null")) {
    return place::null;
  }
  scanner.expect("r");
  return place::general + register_size * scanner.number(place::accumulators / register_size - 1);
}

int parse_flag(Scanner& scanner) {
  scanner.expect("f");
  const int number = scanner.number(3);
  scanner.expect(".");
  return place::flags + 4 * number + 2 * scanner.number(1);
}

Operand parse_operand(std::string_view text, int lanes) {
  Scanner scanner(text);
  Operand operand;
  operand.negated = scanner.takes("-");
  if (scanner.sees_digit()) {
    return parse_immediate(text);
  }
  operand.inverted = scanner.takes("~");
  operand.absolute = scanner.takes("(abs)");
  int element = 0;
  if (scanner.takes("r[a0.")) {
    parse_indirect(scanner, operand);
  } else {
    element = parse_direct(scanner, operand);
  }
  operand.region = {1};
  if (scanner.takes("<")) {
    parse_region(scanner, lanes, operand);
  }
  operand.type = parse_type(scanner);
  operand.offset += element * size_of(operand.type);
  if (operand.offset + (operand.region.element(lanes - 1) + 1) * size_of(operand.type) >
      place::end) {
    throw Error("'{}' reaches past the registers", text);
  }
  return operand;
}

std::uint8_t parse_truth_table(std::string_view text) {
  Scanner scanner(text);
  const unsigned table = evaluate(scanner);
  scanner.expect_end();
  return table & 0xff;
}

} // namespace bif::xe
