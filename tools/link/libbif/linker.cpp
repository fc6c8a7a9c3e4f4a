#include "tools/link/libbif/linker.h"

#include "tools/core/support/error.h"
#include "tools/core/tiers.h"

#include <spirv/unified1/OpenCL.std.h>

#include <cmath>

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

} // namespace

Linker::Linker(const Module& module, const Options& options)
    : module_(module), options_(options), editor_(module), copier_(editor_), annotations_(module),
      denormals_(module, options.flush_denormals), imports_(find_imports(module)) {}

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
  if (called == nullptr) {
    if (function->is_primitive) {
      return; // On a type from some extension, which is the device's business.
    }
    throw Error("OpenCL.std has no {}", spell(function->name, types));
  }

  std::optional<float> max_error = annotations_.max_error(site.result().id);
  if (called->is_primitive && std::isinf(catalogue::max_error(*called))) {
    max_error.reset(); // Only the device can say how accurate its native_sin is.
  }
  const Overload& asked = choose(*called, max_error, false);
  // A call that stays loses its decoration, so it has to be what the options would leave too.
  const Overload& choice = asked.is_primitive ? tier_for(*called, options_) : asked;
  if (choice.is_primitive && !options_.link_primitives) {
    if (max_error) {
      annotations_.settle(site.result().id);
    }
    return;
  }
  if (has_literal) {
    arguments.push_back(
        {editor_.type(Op::OpTypeInt, Words{32, 0}), editor_.constant(operands.back())});
  }
  replace(site, choice, std::move(arguments));
}

void Linker::link_import(const Site& site) {
  if (const auto found = imports_.find(site.instruction[3]); found != imports_.end()) {
    const Import& import = found->second;
    replace(site,
            choose(*import.overload, annotations_.max_error(site.result().id),
                   catalogue::spells_tier(import.name)),
            values(site.instruction.from(4)));
  }
}

void Linker::link_arithmetic(const Site& site) {
  const std::optional<catalogue::Type> type = describe_type(module_, site.result().type);
  if (!type || !is_floating(type->scalar)) {
    return;
  }
  const Op op = site.instruction.op();
  const bool is_float_division = op == Op::OpFDiv && type->scalar == Scalar::f32;
  std::optional<float> max_error = annotations_.max_error(site.result().id);
  if (is_float_division && options_.correctly_rounded_divide_sqrt) {
    max_error = std::min(max_error.value_or(0.5F), 0.5F);
  }
  if (!max_error) {
    return;
  }
  const double own_error =
      device_error(op == Op::OpFDiv ? Arithmetic::divide : Arithmetic::other, type->scalar);
  if (*max_error >= own_error) {
    annotations_.settle(site.result().id);
    return;
  }
  const std::vector<Value> arguments = values(site.instruction.from(3));
  const Overload* exact = op == Op::OpFDiv ? match(*catalogue::find_function("divide"),
                                                   Accuracy::cr, signature(site, arguments))
                                           : nullptr;
  if (exact == nullptr) {
    throw Error("arithmetic on {} has no tier within {} ULP; available: the device's own ({} ULP)",
                opencl_name(*type), *max_error, own_error);
  }
  replace(site, choose(*exact, max_error, false), arguments);
}

/// No call of the declaration is left. It keeps no name, which a driver might know as its own.
void Linker::retire(const Import& import) {
  const Function& declaration = *import.declaration;
  editor_.remove(declaration.words);
  annotations_.forget(declaration.id);
  if (import.escapes) {
    const Overload& choice = choose(*import.overload, {}, catalogue::spells_tier(import.name));
    define_forwarder(editor_, declaration.words, copy(choice, declaration));
    editor_.name(declaration.id, std::string(private_prefix).append(import.name));
    return;
  }
  for (const Value& parameter : callee_of(declaration.words).parameters) {
    annotations_.forget(parameter.id);
  }
}

const Overload& Linker::choose(const Overload& called, std::optional<float> max_error,
                               bool is_tier_named) const {
  if (!max_error && !is_tier_named) {
    return tier_for(called, options_);
  }
  const Overload& tier = max_error ? tier_within(called, *max_error) : called;
  return options_.relaxed ? unrelaxed(tier) : tier;
}

const Callee& Linker::copy(const Overload& choice, const Function& caller) {
  return copier_.function(choice.symbol,
                          {.target = options_.target,
                           .relaxed = options_.relaxed,
                           .flush = denormals_.flushes(caller, working_type(choice).scalar)});
}

void Linker::replace(const Site& site, const Overload& choice, std::vector<Value> arguments) {
  Words code;
  const Callee& callee = copy(choice, site.function);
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
  annotations_.settle(site.result().id);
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
