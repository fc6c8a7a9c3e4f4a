#include "tools/link/spirv/binary.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <cctype>
#include <cstring>

namespace bif::spirv {
namespace {

bool is_text(std::string_view start) {
  return std::ranges::all_of(start, [](unsigned char c) { return c >= ' ' || std::isspace(c); });
}

/// What the input is, and what to do with it.
std::string_view identify(std::span<const std::byte> bytes) {
  const std::string_view start(reinterpret_cast<const char*>(bytes.data()),
                               std::min<std::size_t>(bytes.size(), 4096));
  const auto has = [&](std::string_view part) { return start.find(part) != start.npos; };
  if (start.empty()) {
    return "this is empty, not a SPIR-V module";
  }
  if (start.starts_with("BC\xC0\xDE") || start.starts_with("\xDE\xC0\x17\x0B")) {
    return "this is LLVM bitcode, not SPIR-V; translate it with llvm-spirv, or link it with BiF's "
           "pass plugin or bitcode library";
  }
  if (start.starts_with("\177ELF")) {
    return "this is an ELF binary, not SPIR-V; link the SPIR-V that it was compiled from";
  }
  if (!is_text(start)) {
    return "this is not SPIR-V: it does not start with the magic number 0x07230203";
  }
  if (has("; SPIR-V") || has("OpCapability")) {
    return "this is SPIR-V assembly text; make a binary of it with spirv-as";
  }
  if (has("; ModuleID") || has("target triple")) {
    return "this is LLVM IR text, not SPIR-V; translate it with llvm-as and llvm-spirv";
  }
  return "this is source text, not SPIR-V; compile and link OpenCL C with `bif cc`";
}

Words to_words(std::span<const std::byte> bytes) {
  Words words(bytes.size() / sizeof(Word));
  if (!words.empty()) {
    std::memcpy(words.data(), bytes.data(), words.size() * sizeof(Word));
    if (words[0] != spv::MagicNumber) {
      std::ranges::transform(words, words.begin(), [](Word w) { return __builtin_bswap32(w); });
    }
  }
  return words;
}

} // namespace

void check_header(std::span<const std::byte> start) {
  const Words header = to_words(start.first(std::min(start.size(), header_size * sizeof(Word))));
  if (header.empty() || header[0] != spv::MagicNumber) {
    throw Error("{}", identify(start));
  }
  if (header.size() < header_size) {
    throw Error("truncated SPIR-V: it ends inside the header");
  }
  const Word version = header[version_index];
  if ((version & 0xffff00ff) != 0x00010000 || version > 0x00010600) {
    throw Error("SPIR-V version {}.{} ({:#010x}) is not supported; 1.0 to 1.6 are",
                version >> 16 & 0xff, version >> 8 & 0xff, version);
  }
  if (header[bound_index] > max_bound) {
    throw Error("the id bound {} is over SPIR-V's limit of {}", header[bound_index], max_bound);
  }
}

Words decode(std::span<const std::byte> bytes) {
  check_header(bytes);
  if (bytes.size() > max_module_size) {
    throw Error("larger than the limit of {} bytes", max_module_size);
  }
  if (bytes.size() % sizeof(Word) != 0) {
    throw Error("truncated SPIR-V: {} bytes are not a whole number of words", bytes.size());
  }
  return to_words(bytes);
}

} // namespace bif::spirv
