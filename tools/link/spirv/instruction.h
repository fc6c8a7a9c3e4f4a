// Views of SPIR-V words, and the way to write more.
#pragma once

#include <spirv/unified1/spirv.hpp11>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace bif::spirv {

using Word = std::uint32_t;
using Id = Word;
using Words = std::vector<Word>;
using spv::Op;

inline constexpr std::size_t header_size = 5;
inline constexpr std::size_t version_index = 1;
inline constexpr std::size_t bound_index = 3;
inline constexpr Id max_bound = 4'194'303;

/// Word 0 holds the opcode and the size; operands count from 1. Reading past the end throws.
class Instruction {
public:
  explicit Instruction(const Word* first) : first_(first) {}

  [[nodiscard]] Op op() const { return static_cast<Op>(*first_ & spv::OpCodeMask); }
  [[nodiscard]] std::size_t size() const { return *first_ >> spv::WordCountShift; }
  [[nodiscard]] std::span<const Word> words() const { return {first_, size()}; }

  Word operator[](std::size_t index) const {
    if (index >= size()) {
      fail("is too short");
    }
    return first_[index];
  }

  template <class Enumeration>
  [[nodiscard]] Enumeration as(std::size_t index) const {
    return static_cast<Enumeration>((*this)[index]);
  }

  [[nodiscard]] std::span<const Word> from(std::size_t index) const;
  [[nodiscard]] std::string_view text(std::size_t index) const;

  /// Throws: the module is corrupt, because this instruction has the `fault`.
  [[noreturn]] void fail(std::string_view fault) const;

private:
  const Word* first_;
};

/// The instructions in a run of words whose sizes are known to add up.
class Instructions {
public:
  struct Iterator {
    const Word* position;

    Instruction operator*() const { return Instruction(position); }
    void operator++() { position += Instruction(position).size(); }
    bool operator==(const Iterator&) const = default;
  };

  explicit Instructions(std::span<const Word> words) : words_(words) {}

  [[nodiscard]] Iterator begin() const { return {words_.data()}; }
  [[nodiscard]] Iterator end() const { return {words_.data() + words_.size()}; }

private:
  std::span<const Word> words_;
};

void append(Words& words, Op op, std::initializer_list<Word> operands,
            std::span<const Word> more = {});

/// A literal string as operands.
Words encode(std::string_view text);

} // namespace bif::spirv
