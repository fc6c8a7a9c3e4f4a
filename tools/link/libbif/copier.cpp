#include "tools/link/libbif/copier.h"

#include "tools/core/catalogue/catalogue.h"
#include "tools/core/support/error.h"
#include "tools/link/libbif/archive.h"

#include <fmt/format.h>

#include <algorithm>

namespace bif::linker {
namespace {

using namespace spirv;
using pack::Token;

Op first_opcode(std::span<const Token> tokens) {
  return static_cast<Op>(tokens.front().value & spv::OpCodeMask);
}

} // namespace

std::string private_name(std::string_view symbol, pack::Flavour flavour) {
  using catalogue::legacy_prefix;
  symbol.remove_prefix(symbol.starts_with(legacy_prefix) ? legacy_prefix.size() : 0);
  std::string name = std::string(private_prefix).append(symbol);
  if (flavour.target != pack::Flavour().target) {
    name.append(".").append(name_of(flavour.target));
  }
  std::ranges::replace(name, '-', '_');
  return name.append(flavour.relaxed ? ".relaxed" : "").append(flavour.flush ? ".flush" : "");
}

std::string Copier::Source::name(std::string_view kind) const {
  return private_name(symbol.empty() ? fmt::format("{}.{:x}", kind, archive::fingerprint(fragment))
                                     : std::string(symbol),
                      flavour);
}

std::unordered_set<Id> find_private_copies(const Module& module) {
  std::unordered_set<Id> copies;
  for (const Instruction instruction : module.preamble()) {
    if (instruction.op() == Op::OpName && instruction.text(2).starts_with(private_prefix)) {
      copies.insert(instruction[1]);
    }
  }
  return copies;
}

const Callee& Copier::function(std::string_view symbol, pack::Flavour flavour) {
  return callees_.at(copy_symbol(symbol, flavour));
}

Id Copier::copy_symbol(std::string_view symbol, pack::Flavour flavour) {
  return copy({archive::find_definition(symbol, flavour), flavour, symbol});
}

Id Copier::copy(const Source& source) {
  const auto [entry, is_new] = copies_.try_emplace({source.flavour.index(), source.fragment});
  if (!is_new) {
    if (entry->second == 0) {
      throw Error("the library's {} calls itself", source.name("part"));
    }
    return entry->second;
  }
  std::vector<Token> tokens = archive::read_fragment(source.fragment);
  for (Token& token : tokens) {
    if (token.kind == Token::fragment) {
      token = {Token::literal, copy({token.value, source.flavour})};
    }
  }
  const bool is_import = tokens.size() > 2 && tokens[2].kind == Token::symbol;
  return entry->second =
             is_import ? resolve_import(std::move(tokens), source) : define(tokens, source);
}

/// The translator infers what a pointer points to, and may infer differently for a declaration.
Id Copier::resolve_import(std::vector<Token> tokens, const Source& source) {
  const Id definition = copy_symbol(archive::symbol_name(tokens[2].value), source.flavour);
  if (first_opcode(tokens) != Op::OpFunction) {
    return definition;
  }
  tokens[2] = {Token::local, 0};
  const Words declaration = allocate_locals(tokens);
  const Callee declared = callee_of(declaration);
  if (have_same_types(declared, callees_.at(definition))) {
    return definition;
  }
  define_forwarder(editor_, declaration, callees_.at(definition));
  editor_.name(declared.id, source.name("forward"));
  return declared.id;
}

Id Copier::define(std::span<const Token> tokens, const Source& source) {
  const Op op = first_opcode(tokens);
  if (op == Op::OpExtInstImport) {
    return editor_.opencl_instruction_set();
  }
  if (is_structural_type(op)) {
    Words operands(tokens.size() - 2);
    std::ranges::transform(tokens.subspan(2), operands.begin(), &Token::value);
    return editor_.type(op, operands);
  }
  const Words words = allocate_locals(tokens);
  const Section home = op == Op::OpFunction ? Section::functions : Section::globals;
  for (const Instruction instruction : Instructions(words)) {
    append(editor_[instruction.op() == Op::OpDecorate ? Section::annotations : home],
           instruction.op(), {}, instruction.from(1));
  }
  const Id id = words[std::ranges::find(tokens, Token::local, &Token::kind) - tokens.begin()];
  if (op == Op::OpFunction) {
    callees_.emplace(id, callee_of(words));
    editor_.name(id, source.name("part"));
  } else if (op == Op::OpVariable) {
    editor_.add_to_interfaces(id);
    editor_.name(id, source.name("table"));
  }
  return id;
}

Words Copier::allocate_locals(std::span<const Token> tokens) {
  Word count = 0;
  for (const Token& token : tokens) {
    count = token.kind == Token::local ? std::max(count, token.value + 1) : count;
  }
  const Id first = editor_.new_id(count);
  Words words(tokens.size());
  std::ranges::transform(tokens, words.begin(), [&](const Token& token) {
    return token.kind == Token::local ? first + token.value : token.value;
  });
  return words;
}

} // namespace bif::linker
