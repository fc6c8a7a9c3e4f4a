// libFuzzer on bif_link. The header's generator word chooses the options.
#include "Headers/bif/bif.hpp"
#include "tools/link/spirv/instruction.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <random>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

using namespace bif::spirv;

constexpr std::size_t generator_offset = 2 * sizeof(Word);

bif_options options_from(unsigned bits) {
  constexpr const char* build_options[] = {nullptr, "-cl-fast-relaxed-math", "-cl-denorms-are-zero",
                                           "-cl-fp32-correctly-rounded-divide-sqrt"};
  return {bits & 1, (bits >> 4) % 3, bits >> 1 & 1, build_options[bits >> 2 & 3]};
}

/// The instructions, up to the first whose size is wrong.
std::vector<std::span<Word>> split(Words& words) {
  std::vector<std::span<Word>> all;
  for (std::size_t offset = header_size; offset < words.size(); offset += all.back().size()) {
    const std::size_t size = Instruction(&words[offset]).size();
    if (size == 0 || size > words.size() - offset) {
      break;
    }
    all.emplace_back(&words[offset], size);
  }
  return all;
}

/// Changes whole operands and instructions, which gets further than changing bytes.
void mutate(Words& words, std::span<const std::span<Word>> instructions, std::minstd_rand& random) {
  const std::span<Word> victim = instructions[random() % instructions.size()];
  const std::span<Word> other = instructions[random() % instructions.size()];
  const auto start = words.begin() + (victim.data() - words.data());
  const auto end = start + std::ssize(victim);
  constexpr Word one_word = 1U << spv::WordCountShift;
  Word& operand = victim[random() % victim.size()];
  switch (random() % 8) {
  case 0:
    words.erase(start, end);
    break;
  case 1: {
    const Words copy(other.begin(), other.end());
    words.insert(start, copy.begin(), copy.end());
    break;
  }
  case 2:
    std::rotate(std::min(victim.data(), other.data()), std::max(victim.data(), other.data()),
                std::max(victim.data() + victim.size(), other.data() + other.size()));
    break;
  case 3:
    victim[0] -= one_word;
    words.erase(end - 1);
    break;
  case 4:
    victim[0] += one_word;
    words.insert(end, Word{other.back()});
    break;
  case 5:
    victim[0] = (victim[0] & ~spv::OpCodeMask) | (random() % 2 ? other[0] & spv::OpCodeMask : 9999);
    break;
  case 6:
    operand = random() % 256;
    break;
  default:
    operand = other[random() % other.size()];
  }
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  std::minstd_rand random(seed);
  Words words(size / sizeof(Word) + 1);
  std::memcpy(words.data(), data, size);
  words.pop_back();
  const std::vector<std::span<Word>> instructions = split(words);
  if (instructions.empty() || random() % 4 == 0) {
    return LLVMFuzzerMutate(data, size, max_size);
  }
  mutate(words, instructions, random);
  size = std::min(words.size() * sizeof(Word), max_size);
  std::memcpy(data, words.data(), size);
  data[generator_offset] = random() % 4 == 0 ? random() : data[generator_offset];
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const bif_options options = options_from(size > generator_offset ? data[generator_offset] : 0);
  Words linked;
  try {
    linked = bif::link(std::span(data, size), options);
  } catch (const bif::LinkError&) {
    return 0;
  }
  // What was accepted once must be accepted again, and left as it is.
  if (bif::link(linked, options) != linked) {
    std::abort();
  }
  bif::driver_builtins(linked);
  return 0;
}
