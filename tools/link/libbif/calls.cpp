#include "tools/link/libbif/calls.h"

#include "tools/core/support/error.h"

#include <algorithm>

namespace bif::linker {

using namespace spirv;

Callee callee_of(std::span<const Word> function) {
  const Instruction head(function.data());
  Callee callee = {head[2], head[1], {}};
  for (const Instruction instruction : Instructions(function)) {
    if (instruction.op() == Op::OpFunctionParameter) {
      callee.parameters.push_back({instruction[1], instruction[2]});
    }
  }
  return callee;
}

bool have_same_types(const Callee& left, const Callee& right) {
  return left.result_type == right.result_type &&
         std::ranges::equal(left.parameters, right.parameters, {}, &Value::type, &Value::type);
}

Value append_splat(Editor& editor, Words& code, Id scalar, Id vector_type, unsigned width) {
  const Value vector = {vector_type, editor.new_id()};
  append(code, Op::OpCompositeConstruct, {vector.type, vector.id}, Words(width, scalar));
  return vector;
}

void append_bitcast(Words& code, Value from, Value to) {
  append(code, Op::OpBitcast, {to.type, to.id, from.id});
}

void append_call(Editor& editor, Words& code, const Callee& callee, Value result,
                 std::span<const Value> arguments, const Conversion& convert) {
  if (arguments.size() != callee.parameters.size()) {
    throw Error("a call passes {} arguments to a builtin that takes {}", arguments.size(),
                callee.parameters.size());
  }
  Words ids;
  for (const Value& argument : arguments) {
    const Id wanted = callee.parameters[ids.size()].type;
    ids.push_back(argument.type == wanted ? argument.id : editor.new_id());
    if (ids.back() != argument.id) {
      convert(code, argument, {wanted, ids.back()});
    }
  }
  const Id returned = result.type == callee.result_type ? result.id : editor.new_id();
  append(code, Op::OpFunctionCall, {callee.result_type, returned, callee.id}, ids);
  if (returned != result.id) {
    convert(code, {callee.result_type, returned}, result);
  }
}

void define_forwarder(Editor& editor, std::span<const Word> declaration, const Callee& callee,
                      const Conversion& convert) {
  const Callee forwarder = callee_of(declaration);
  const Value result = {forwarder.result_type, editor.new_id()};
  Words code;
  append(code, Op::OpFunction,
         {forwarder.result_type, forwarder.id, static_cast<Word>(spv::FunctionControlMask::Inline),
          Instruction(declaration.data())[4]});
  for (const Value& parameter : forwarder.parameters) {
    append(code, Op::OpFunctionParameter, {parameter.type, parameter.id});
  }
  append(code, Op::OpLabel, {editor.new_id()});
  append_call(editor, code, callee, result, forwarder.parameters, convert);
  if (editor.is_void(result.type)) {
    append(code, Op::OpReturn, {});
  } else {
    append(code, Op::OpReturnValue, {result.id});
  }
  append(code, Op::OpFunctionEnd, {});
  Words& functions = editor[Section::functions];
  functions.insert(functions.end(), code.begin(), code.end());
}

} // namespace bif::linker
