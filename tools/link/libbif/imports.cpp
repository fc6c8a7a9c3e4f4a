#include "tools/link/libbif/imports.h"

#include "tools/core/support/error.h"
#include "tools/link/libbif/signature.h"
#include "tools/link/spirv/shape.h"

#include <unordered_set>

namespace bif::linker {
namespace {

using namespace spirv;

/// C's names do not say what address space a pointer is in, so the declaration decides.
const catalogue::Overload* match_declaration(const Module& module, const Function& declaration,
                                             std::string_view name,
                                             const catalogue::Overload& named) {
  const Callee declared = callee_of(declaration.words);
  Signature signature = {describe_type(module, declared.result_type), {}};
  for (const Value& parameter : declared.parameters) {
    signature.parameters.push_back(describe_type(module, parameter.type));
  }
  const catalogue::Overload* found = match(*named.function, named.accuracy, signature);
  if (found != nullptr && signless(found->result) == signless(named.result) &&
      std::ranges::equal(found->parameters, named.parameters, [](auto left, auto right) {
        return left.pointer || signless(left) == signless(right);
      })) {
    return found;
  }
  if (name.starts_with('_')) {
    Signature expected = {named.result, {named.parameters.begin(), named.parameters.end()}};
    throw Error("the module imports {}, but the library defines {}", spell(name, signature),
                spell(name, expected));
  }
  return nullptr;
}

void mark_escapes(const Module& module, std::map<Id, Import>& imports) {
  std::map<Id, Import*> owners;
  for (auto& [id, import] : imports) {
    owners.emplace(id, &import);
    for (const Value& parameter : callee_of(import.declaration->words).parameters) {
      owners.emplace(parameter.id, &import);
    }
  }
  for (const Instruction instruction : module.instructions()) {
    for (std::size_t i = 1; i < instruction.size(); ++i) {
      const auto owner = owners.find(instruction[i]);
      if (owner != owners.end() && may_escape_through(instruction, i)) {
        owner->second->escapes = true;
      }
    }
  }
}

} // namespace

std::map<Id, Import> find_imports(const Module& module) {
  std::unordered_set<std::string_view> defined;
  for (const Linkage& linkage : module.linkages()) {
    if (!linkage.is_import) {
      defined.insert(linkage.name);
    }
  }
  std::map<Id, Import> imports;
  for (const auto& [id, name, is_import] : module.linkages()) {
    const Function* function = module.find_function(id);
    const catalogue::Overload* named = catalogue::find_overload(name);
    if (function == nullptr || function->has_body || named == nullptr || defined.contains(name)) {
      continue;
    }
    if (const auto* overload = match_declaration(module, *function, name, *named)) {
      imports.emplace(id, Import{name, function, overload});
    }
  }
  if (!imports.empty()) {
    mark_escapes(module, imports);
  }
  return imports;
}

} // namespace bif::linker
