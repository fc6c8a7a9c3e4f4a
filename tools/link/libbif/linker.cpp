#include "tools/link/libbif/linker.h"

#include "tools/core/support/error.h"

#include <spirv/unified1/OpenCL.std.h>

namespace bif::linker {
namespace {

using namespace spirv;
using catalogue::Overload;
using catalogue::Scalar;

/// Whether an OpenCL.std instruction ends with a lane count or a rounding mode, rather than an id.
bool ends_with_literal(Word number) {
  using namespace OpenCLLIB;
  return number == Vloadn || number == Vload_halfn || number == Vloada_halfn ||
         number == Vstore_half_r || number == Vstore_halfn_r || number == Vstorea_halfn_r;
}

Call call_of(const Import& import) {
  return {.form = Form::import,
          .overload = import.overload,
          .names_tier = catalogue::spells_tier(import.name)};
}

} // namespace

Linker::Linker(const Module& module, const Options& options)
    : module_(module), options_(options), editor_(module), copier_(editor_), decorations_(module),
      annotations_(module, decorations_), modes_(module, decorations_, options.flush_denormals),
      imports_(find_imports(module)) {}

Words Linker::run() {
  const std::unordered_set<Id> private_copies = find_private_copies(module_);
  for (const Function& function : module_.functions()) {
    const bool is_ours = private_copies.contains(function.id);
    for (const Instruction instruction : Instructions(function.words)) {
      const Op op = instruction.op();
      if (op == Op::OpFunctionCall) {
        link_import({function, instruction});
      } else if (is_ours) {
        continue; // Its instructions are the primitives that it rests on.
      } else if (module_.is_opencl_call(instruction)) {
        link_instruction({function, instruction});
      } else if (op == Op::OpFAdd || op == Op::OpFSub || op == Op::OpFMul || op == Op::OpFDiv) {
        link_arithmetic({function, instruction});
      }
    }
  }
  for (const auto& [id, import] : imports_) {
    retire(import);
  }
  annotations_.prune(editor_);
  return editor_.finish();
}

void Linker::link_instruction(const Site& site) {
  const Word number = site.instruction[4];
  const catalogue::Function* function = catalogue::find_instruction(number);
  if (function == nullptr) {
    return;
  }
  const std::span<const Word> operands = site.instruction.from(5);
  const bool has_literal = ends_with_literal(number) && !operands.empty();
  std::vector<Value> arguments = values(operands.first(operands.size() - (has_literal ? 1 : 0)));
  Signature types = signature(site, arguments);
  if (has_literal) {
    types.parameters.emplace_back(catalogue::Type{Scalar::i32});
  }
  const Overload* called = match(*function, Accuracy::la, types);
  if (called == nullptr) {
    called = match(*function, Accuracy::la, widened(types));
  }
  // Extensions add types, and give the primitives more forms. Those are the device's business.
  if (called == nullptr && !function->is_primitive && !types.has_unknown_type()) {
    throw Error("OpenCL.std has no {}", spell(function->name, types));
  }
  const Overload* choice = choose(site, {.form = Form::instruction, .overload = called});
  if (choice == nullptr) {
    return;
  }
  if (has_literal) {
    arguments.push_back(
        {editor_.type(Op::OpTypeInt, Words{32, 0}), editor_.constant(operands.back())});
  }
  replace(site, *choice, std::move(arguments));
}

void Linker::link_import(const Site& site) {
  const auto found = imports_.find(site.instruction[3]);
  if (found == imports_.end()) {
    return;
  }
  if (const Overload* choice = choose(site, call_of(found->second))) {
    replace(site, *choice, values(site.instruction.from(4)));
  } else {
    still_called_.insert(found->first);
  }
}

void Linker::link_arithmetic(const Site& site) {
  static const catalogue::Function& divide = *catalogue::find_function("divide");
  const std::optional<catalogue::Type> type = describe_type(module_, site.result().type);
  if (!type || !is_floating(type->scalar)) {
    return;
  }
  Call call = {.form = Form::sum_or_product, .operand = type};
  if (site.instruction.op() == Op::OpFDiv) {
    call.form = Form::division;
    call.overload = match(divide, Accuracy::cr, {type, {type, type}});
  }
  if (const Overload* choice = choose(site, call)) {
    replace(site, *choice, values(site.instruction.from(3)));
  }
}

/// Removes a declaration that no call is left to. It keeps no name, which a driver might know as
/// its own.
void Linker::retire(const Import& import) {
  const Function& declaration = *import.declaration;
  Call through_pointer = call_of(import);
  through_pointer.environment = modes_.environment(declaration);
  const Overload* choice =
      import.escapes ? choose_builtin(through_pointer, options_).builtin : nullptr;
  if (still_called_.contains(declaration.id) || (import.escapes && choice == nullptr)) {
    return;
  }
  editor_.remove(declaration.words);
  annotations_.forget(declaration.id);
  if (choice != nullptr) {
    const pack::Flavour flavour = flavour_for(*choice, declaration);
    define_forwarder(editor_, declaration.words, copier_.function(choice->symbol, flavour));
    editor_.name(declaration.id,
                 private_name(choice->symbol, flavour).append(".as.").append(import.name));
    return;
  }
  for (const Value& parameter : callee_of(declaration.words).parameters) {
    annotations_.forget(parameter.id);
  }
}

const Overload* Linker::choose(const Site& site, Call call) {
  const Id result = site.result().id;
  call.max_error = annotations_.max_error(result);
  call.rounding = annotations_.rounding(result);
  call.environment = modes_.environment(site.function);
  const Choice choice = choose_builtin(call, options_);
  if (choice.verdict == Verdict::device_suffices && call.max_error) {
    annotations_.settle(result);
  }
  return choice.builtin;
}

pack::Flavour Linker::flavour_for(const Overload& choice, const Function& caller) const {
  return {.target = options_.target,
          .relaxed = options_.relaxed,
          .flush = modes_.flushes(caller, working_type(choice).scalar)};
}

void Linker::replace(const Site& site, const Overload& choice, std::vector<Value> arguments) {
  Words code;
  const Callee& callee = copier_.function(choice.symbol, flavour_for(choice, site.function));
  const std::size_t count = std::min(arguments.size(), callee.parameters.size());
  for (std::size_t i = 0; i < count; ++i) {
    const catalogue::Type wanted = choice.parameters[i];
    if (!wanted.pointer && wanted.width > 1 &&
        module_.definition(arguments[i].type).op() != Op::OpTypeVector) {
      arguments[i] =
          append_splat(editor_, code, arguments[i].id, callee.parameters[i].type, wanted.width);
    }
  }
  append_call(editor_, code, callee, site.result(), arguments);
  editor_.replace(site.instruction.words(), code);
  annotations_.make_call(site.result().id);
}

std::vector<Value> Linker::values(std::span<const Id> ids) const {
  std::vector<Value> all;
  for (const Id id : ids) {
    all.push_back({module_.type_of(id), id});
  }
  return all;
}

Signature Linker::signature(const Site& site, std::span<const Value> arguments) const {
  Signature types = {describe_type(module_, site.result().type), {}};
  for (const Value& argument : arguments) {
    types.parameters.push_back(describe_type(module_, argument.type));
  }
  return types;
}

} // namespace bif::linker
