// An index of a kernel module. It checks what it can be sure of, and lets the rest be: opcodes and
// decorations that it does not know, and the rules of spirv-val that real modules break.
#pragma once

#include "tools/link/spirv/instruction.h"

namespace bif::spirv {

struct Function {
  Id id = 0;
  std::span<const Word> words; ///< From OpFunction to OpFunctionEnd.
  bool has_body = false;
};

struct Linkage {
  Id id = 0;
  std::string_view name;
  bool is_import = false;
};

class Module {
public:
  /// Throws if the bytes are not SPIR-V, are truncated or corrupt, or are a shader.
  explicit Module(std::span<const std::byte> bytes);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  [[nodiscard]] std::span<const Word> words() const { return words_; }
  [[nodiscard]] Instructions instructions() const;
  /// Everything before the first function.
  [[nodiscard]] Instructions preamble() const;
  [[nodiscard]] std::span<const Function> functions() const { return functions_; }
  [[nodiscard]] std::span<const Linkage> linkages() const { return linkages_; }

  [[nodiscard]] std::size_t offset_of(Instruction instruction) const;
  [[nodiscard]] bool defines(Id id) const;
  /// These two throw for an id that has none.
  [[nodiscard]] Instruction definition(Id id) const;
  [[nodiscard]] Id type_of(Id value) const;
  /// The function that has this id, or null.
  [[nodiscard]] const Function* find_function(Id id) const;

  /// Whether this is an OpExtInst of the OpenCL.std set.
  [[nodiscard]] bool is_opencl_call(Instruction instruction) const;

private:
  void check_sizes() const;
  void index_definitions();
  void index_functions();
  void index_linkages();
  void check_kind() const;
  void check_uses() const;
  void check_entry_points() const;
  void define(Id id, Instruction instruction);

  Words words_;
  std::vector<Word> definitions_; ///< By id, the offset of its instruction, or 0.
  std::vector<Function> functions_;
  std::vector<Linkage> linkages_;
};

} // namespace bif::spirv
