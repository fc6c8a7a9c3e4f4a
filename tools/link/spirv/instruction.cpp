#include "tools/link/spirv/instruction.h"

#include "tools/core/support/error.h"
#include "tools/link/spirv/shape.h"

#include <bit>
#include <cstring>

namespace bif::spirv {

static_assert(std::endian::native == std::endian::little, "strings are read in place");

std::span<const Word> Instruction::from(std::size_t index) const {
  if (index > size()) {
    fail("is too short");
  }
  return words().subspan(index);
}

std::string_view Instruction::text(std::size_t index) const {
  const std::span<const Word> rest = from(index);
  const std::string_view bytes(reinterpret_cast<const char*>(rest.data()), rest.size_bytes());
  const std::size_t length = bytes.find('\0');
  if (length == std::string_view::npos) {
    fail("has a string with no end");
  }
  return bytes.substr(0, length);
}

void Instruction::fail(std::string_view fault) const {
  if (const Shape* shape = find_shape(op())) {
    throw Error("truncated or corrupt SPIR-V: an {} {}", shape->name, fault);
  }
  throw Error("truncated or corrupt SPIR-V: opcode {} {}", static_cast<Word>(op()), fault);
}

void append(Words& words, Op op, std::initializer_list<Word> operands, std::span<const Word> more) {
  const std::size_t size = 1 + operands.size() + more.size();
  if (size > spv::OpCodeMask) {
    throw Error("an instruction would pass SPIR-V's limit of {} words", spv::OpCodeMask);
  }
  words.push_back(static_cast<Word>(size) << spv::WordCountShift | static_cast<Word>(op));
  words.insert(words.end(), operands);
  words.insert(words.end(), more.begin(), more.end());
}

Words encode(std::string_view text) {
  Words words(text.size() / sizeof(Word) + 1);
  std::memcpy(words.data(), text.data(), text.size());
  return words;
}

} // namespace bif::spirv
