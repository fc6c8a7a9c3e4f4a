// Writes calls. Types that mean the same may have different ids, so these cast where they differ.
#pragma once

#include "tools/link/spirv/editor.h"

#include <functional>

namespace bif::linker {

using spirv::Id;

struct Value {
  Id type = 0;
  Id id = 0;
};

/// A function, as its callers see it.
struct Callee {
  Id id = 0;
  Id result_type = 0;
  std::vector<Value> parameters;
};

/// `function` starts at its OpFunction.
Callee callee_of(std::span<const spirv::Word> function);

bool have_same_types(const Callee& left, const Callee& right);

Value append_splat(spirv::Editor& editor, spirv::Words& code, Id scalar, Id vector_type,
                   unsigned width);

/// Appends the instruction that makes `to` of `from`.
using Conversion = std::function<void(spirv::Words& code, Value from, Value to)>;

void append_bitcast(spirv::Words& code, Value from, Value to);

void append_call(spirv::Editor& editor, spirv::Words& code, const Callee& callee, Value result,
                 std::span<const Value> arguments, const Conversion& convert = append_bitcast);

/// Defines the function that `declaration` declares, with its ids, as one call of `callee`.
void define_forwarder(spirv::Editor& editor, std::span<const spirv::Word> declaration,
                      const Callee& callee, const Conversion& convert = append_bitcast);

} // namespace bif::linker
