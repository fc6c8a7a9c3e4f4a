// Collects changes to a module, and copies everything else word for word.
#pragma once

#include "tools/link/spirv/module.h"
#include "tools/link/spirv/section.h"

#include <array>
#include <map>
#include <set>
#include <string>

namespace bif::spirv {

/// Whether SPIR-V tells types of this kind apart by their operands alone.
bool is_structural_type(Op op);

class Editor {
public:
  explicit Editor(const Module& module);

  /// The first of `count` ids that nothing uses.
  Id new_id(Word count = 1);

  /// New instructions for the end of a section.
  Words& operator[](Section section) { return additions_[static_cast<std::size_t>(section)]; }

  /// These give the module's own where it has one. type() adds the capability that it needs.
  Id type(Op op, std::span<const Word> operands);
  Id opencl_instruction_set();

  Id constant(Word value);
  [[nodiscard]] bool is_void(Id type) const;

  /// Adds a suffix if another id has the name.
  void name(Id id, std::string text);

  /// From SPIR-V 1.4 on, entry points must list a global variable.
  void add_to_interfaces(Id variable) { variables_.push_back(variable); }

  /// `old` is whole instructions of the module, and overlaps no other change.
  void replace(std::span<const Word> old, std::span<const Word> replacement);
  void remove(std::span<const Word> old) { replace(old, {}); }

  Words finish();

private:
  struct Edit {
    std::size_t offset;
    std::size_t removed;
    std::size_t first; ///< In replacements_.
    std::size_t added;
  };

  void edit(std::size_t offset, std::size_t removed, std::span<const Word> replacement);
  void extend_interfaces();
  void insert_additions();

  const Module& module_;
  Id next_id_ = 1;
  Id opencl_set_ = 0;
  std::set<spv::Capability> capabilities_;
  std::set<std::string, std::less<>> names_;
  std::map<Words, Id> types_; ///< By opcode, followed by operands.
  std::map<Word, Id> constants_;
  Words variables_;
  std::array<Words, static_cast<std::size_t>(Section::functions) + 1> additions_;
  std::vector<Edit> edits_;
  Words replacements_;
};

} // namespace bif::spirv
