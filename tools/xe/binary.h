// The ELF file that ocloc writes: what each kernel expects of a launch, and the module's data.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace bif::xe {

/// A part of the payload that all threads of a launch share.
struct PayloadField {
  std::string kind; ///< As the compiler names it: `arg_bypointer`, `global_size`, `const_base`.
  std::size_t offset = 0;
  std::size_t size = 0;
  std::size_t argument = 0;      ///< Which of the kernel's arguments it holds, if any.
  std::size_t source_offset = 0; ///< Within that argument.
  std::string addressing;        ///< Of a pointer.
};

struct Layout {
  int lanes = 0;
  std::vector<PayloadField> fields;
  std::size_t inline_size = 0;   ///< The start of the payload, which arrives in a register.
  std::size_t local_id_size = 0; ///< The bytes of each thread's own payload.
  std::size_t local_size = 0;    ///< Bytes of local memory.
  std::size_t scratch_size = 0;  ///< Bytes of each thread's private memory and spills.
};

struct Binary {
  std::map<std::string, Layout> layouts; ///< By the kernel's name.
  std::vector<std::byte> constants;
  std::vector<std::byte> globals;
};

/// The bytes of each kernel's code, by its name. The format of IGC 1.0 gives none.
std::map<std::string, std::size_t> code_sizes(std::string_view file);

/// Throws if it is not in the format of IGC 2.x, or if its data hold addresses.
Binary parse_binary(std::string_view file);

} // namespace bif::xe
