#include "tools/link/libbif/fragile_calls.h"

#include "tools/core/targets.h"
#include "tools/link/libbif/copier.h"
#include "tools/link/libbif/modes.h"
#include "tools/link/spirv/shape.h"

namespace bif::linker {
namespace {

using namespace spirv;
using Control = spv::FunctionControlMask;

bool is_three_lane_type(Instruction instruction) {
  return instruction.op() == Op::OpTypeVector && instruction[3] == 3;
}

bool is_aggregate_type(Instruction instruction) {
  return instruction.op() == Op::OpTypeStruct || instruction.op() == Op::OpTypeArray;
}

bool has_control(const Function& function, Control control) {
  return (Instruction(function.words.data())[3] & static_cast<Word>(control)) != 0;
}

/// A function grows with the copies that it calls, or with an import that was linked elsewhere.
bool may_have_grown(const Module& module) {
  return !find_private_copies(module).empty() ||
         !std::ranges::all_of(module.functions(), &Function::has_body);
}

/// The instruction that the first computation must follow: the label, or the last of its variables.
Instruction end_of_variables(const Module& module, const Function& function) {
  std::optional<Instruction> last;
  for (const Instruction instruction : Instructions(function.words)) {
    const Op op = instruction.op();
    const bool is_debug = op == Op::OpLine || op == Op::OpNoLine ||
                          (op == Op::OpExtInst && !module.is_opencl_call(instruction));
    if (last ? op == Op::OpVariable || op == Op::OpUntypedVariableKHR : op == Op::OpLabel) {
      last = instruction;
    } else if (last && !is_debug) {
      break;
    }
  }
  return last.value_or(Instruction(function.words.data()));
}

/// What a module does with its functions.
struct Uses {
  /// The kernels, and the functions that more than calls and debug information refer to.
  std::unordered_set<Id> fixed;
  std::unordered_set<Id> called;
};

/// The translator makes an entry point call a function of the same name, and reads that function
/// back as the kernel itself.
std::unordered_set<Id> find_kernel_bodies(const Module& module,
                                          const std::unordered_set<Id>& entry_points) {
  std::unordered_set<std::string_view> names;
  std::unordered_set<Id> bodies;
  const auto consider = [&](Id id, std::string_view name) {
    if (names.contains(name) && !entry_points.contains(id)) {
      bodies.insert(id);
    }
  };
  for (const Instruction instruction : module.preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      names.insert(instruction.text(3));
    } else if (instruction.op() == Op::OpName) {
      consider(instruction[1], instruction.text(2));
    }
  }
  for (const Linkage& linkage : module.linkages()) {
    consider(linkage.id, linkage.name);
  }
  return bodies;
}

Uses find_uses(const Module& module) {
  std::unordered_set<Id> entry_points;
  for (const Instruction instruction : module.preamble()) {
    if (instruction.op() == Op::OpEntryPoint) {
      entry_points.insert(instruction[2]);
    }
  }
  const std::unordered_set<Id> bodies = find_kernel_bodies(module, entry_points);
  Uses uses = {entry_points, {}};
  uses.fixed.insert(bodies.begin(), bodies.end());
  std::unordered_set<Id> functions;
  for (const Function& function : module.functions()) {
    functions.insert(function.id);
    for (const Instruction call : Instructions(function.words)) {
      if (call.op() == Op::OpFunctionCall &&
          !(entry_points.contains(function.id) && bodies.contains(call[3]))) {
        uses.called.insert(call[3]);
      }
    }
  }
  for (const Instruction instruction : module.instructions()) {
    for (std::size_t i = 1; instruction.op() != Op::OpExtInst && i < instruction.size(); ++i) {
      if (functions.contains(instruction[i]) && may_escape_through(instruction, i)) {
        uses.fixed.insert(instruction[i]);
      }
    }
  }
  return uses;
}

class Widener {
public:
  Widener(const Module& module, Target target)
      : module_(module), target_(target), editor_(module), decorations_(module),
        modes_(module, decorations_, false) {}

  Words run() {
    const Uses uses = find_uses(module_);
    for (const Function& function : module_.functions()) {
      if (!is_at_risk(function)) {
        continue;
      }
      const bool needs_lanes = passes_three_lanes(function);
      const bool needs_inlining = takes_aggregate(function) && info_of(target_).is_for_cpus;
      if (needs_lanes && !needs_inlining && !uses.fixed.contains(function.id)) {
        widen(function);
      } else if ((needs_lanes || needs_inlining) &&
                 (uses.called.contains(function.id) || !uses.fixed.contains(function.id)) &&
                 !has_control(function, Control::DontInline)) {
        mark_inline(function);
      }
    }
    for (const Instruction instruction : module_.instructions()) {
      if (instruction.op() == Op::OpFunctionCall && widened_.contains(instruction[3])) {
        widen_call(instruction);
      } else if (instruction.op() == Op::OpName && widened_.contains(instruction[1])) {
        // The translator merges functions of one name, and the old name means the old signature.
        editor_.remove(instruction.words());
        editor_.name(instruction[1], std::string(instruction.text(2)) + ".4_lanes");
      }
    }
    return editor_.finish();
  }

private:
  struct Widened {
    Callee before;
    Callee after;
  };

  [[nodiscard]] bool has_three_lanes(Id type) const {
    return module_.defines(type) && is_three_lane_type(module_.definition(type));
  }

  Id wide_type(Id type) {
    return has_three_lanes(type)
               ? editor_.type(Op::OpTypeVector, Words{module_.definition(type)[2], 4})
               : type;
  }

  /// A call that is never inlined fails without the library too, and a fourth lane would cost a GPU
  /// a register.
  [[nodiscard]] bool is_at_risk(const Function& function) const {
    return function.has_body && !has_control(function, Control::Inline) &&
           (info_of(target_).is_for_cpus || !has_control(function, Control::DontInline)) &&
           !modes_.environment(function).is_explicit_simd;
  }

  [[nodiscard]] bool passes_three_lanes(const Function& function) const {
    const Callee callee = callee_of(function.words);
    return has_three_lanes(callee.result_type) ||
           std::ranges::any_of(callee.parameters,
                               [&](const Value& value) { return has_three_lanes(value.type); });
  }

  [[nodiscard]] bool takes_aggregate(const Function& function) const {
    return std::ranges::any_of(callee_of(function.words).parameters, [&](const Value& value) {
      return is_aggregate_type(module_.definition(value.type));
    });
  }

  void mark_inline(const Function& function) {
    const Instruction head(function.words.data());
    replace(head, Op::OpFunction,
            {head[1], head[2], head[3] | static_cast<Word>(Control::Inline), head[4]});
  }

  void replace(Instruction old, Op op, std::initializer_list<Word> operands) {
    Words code;
    append(code, op, operands);
    editor_.replace(old.words(), code);
  }

  /// Between three lanes and four, either way.
  void append_shuffle(Words& code, Value from, Value to) const {
    constexpr Word undefined_lane = ~0U;
    append(code, Op::OpVectorShuffle, {to.type, to.id, from.id, from.id, 0, 1, 2},
           has_three_lanes(to.type) ? Words{} : Words{undefined_lane});
  }

  [[nodiscard]] Conversion shuffling() const {
    return [this](Words& code, Value from, Value to) { append_shuffle(code, from, to); };
  }

  /// The function keeps its id, and so its decorations and its debug information.
  void widen(const Function& function) {
    const Callee before = callee_of(function.words);
    Callee after = {function.id, wide_type(before.result_type), {}};
    Words types = {after.result_type};
    const Instruction start = end_of_variables(module_, function);
    Words prologue(start.words().begin(), start.words().end());
    for (const Instruction instruction : Instructions(function.words)) {
      if (instruction.op() == Op::OpFunctionParameter) {
        after.parameters.push_back(widen_parameter(instruction, prologue));
        types.push_back(after.parameters.back().type);
      } else if (instruction.op() == Op::OpReturnValue && after.result_type != before.result_type) {
        const Value result = {after.result_type, editor_.new_id()};
        Words code;
        append_shuffle(code, {before.result_type, instruction[1]}, result);
        append(code, Op::OpReturnValue, {result.id});
        editor_.replace(instruction.words(), code);
      }
    }
    editor_.replace(start.words(), prologue);
    const Instruction head(function.words.data());
    replace(head, Op::OpFunction,
            {after.result_type, function.id, head[3], editor_.type(Op::OpTypeFunction, types)});
    if (decorations_.find(function.id, spv::Decoration::LinkageAttributes)) {
      export_as_before(function, after);
    }
    widened_.emplace(function.id, Widened{before, after});
  }

  /// The old id is now the first three lanes, which `prologue` takes from the new parameter.
  Value widen_parameter(Instruction declaration, Words& prologue) {
    const Value old = {declaration[1], declaration[2]};
    if (!has_three_lanes(old.type)) {
      return old;
    }
    const Value wide = {wide_type(old.type), editor_.new_id()};
    replace(declaration, Op::OpFunctionParameter, {wide.type, wide.id});
    append_shuffle(prologue, wide, old);
    for (const Instruction decoration : decorations_.of(old.id)) {
      if (decoration[1] == old.id) {
        editor_.remove(decoration.words());
      }
    }
    return wide;
  }

  /// Other modules call a forwarder with the old signature, which takes over the linkage.
  void export_as_before(const Function& function, const Callee& widened) {
    const Instruction head(function.words.data());
    Words declaration;
    append(declaration, Op::OpFunction, {head[1], decorated_like(function.id), 0, head[4]});
    for (const Value& parameter : callee_of(function.words).parameters) {
      append(declaration, Op::OpFunctionParameter, {parameter.type, decorated_like(parameter.id)});
    }
    define_forwarder(editor_, declaration, widened, shuffling());
    for (const Instruction decoration : decorations_.of(function.id)) {
      if (decoration.as<spv::Decoration>(2) == spv::Decoration::LinkageAttributes) {
        editor_.remove(decoration.words());
      }
    }
  }

  /// A new id with the decorations of `model`.
  Id decorated_like(Id model) {
    const Id id = editor_.new_id();
    for (const Instruction decoration : decorations_.of(model)) {
      append(editor_[Section::annotations], decoration.op(), {id}, decoration.from(2));
    }
    return id;
  }

  void widen_call(Instruction call) {
    const auto& [before, after] = widened_.at(call[3]);
    if (call.from(4).size() != before.parameters.size()) {
      call.fail("has the wrong number of arguments");
    }
    std::vector<Value> arguments = before.parameters;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      arguments[i].id = call[4 + i];
    }
    Words code;
    append_call(editor_, code, after, {before.result_type, call[2]}, arguments, shuffling());
    editor_.replace(call.words(), code);
  }

  const Module& module_;
  Target target_;
  Editor editor_;
  Decorations decorations_;
  Modes modes_;
  std::unordered_map<Id, Widened> widened_;
};

} // namespace

bool has_fragile_signature(const Module& module) {
  const auto is_fragile = [&](Id type) {
    return is_three_lane_type(module.definition(type)) ||
           is_aggregate_type(module.definition(type));
  };
  for (const Instruction instruction : module.preamble()) {
    if (instruction.op() == Op::OpTypeFunction &&
        std::ranges::any_of(instruction.from(2), is_fragile)) {
      return true;
    }
  }
  return false;
}

Words avoid_fragile_calls(const Module& module, Target target) {
  return may_have_grown(module) ? Widener(module, target).run()
                                : Words(module.words().begin(), module.words().end());
}

} // namespace bif::linker
