#include "codegen/pack/cutter.h"

#include "tools/core/support/error.h"
#include "tools/link/spirv/shape.h"

#include <spirv-tools/libspirv.h>

#include <memory>

namespace bif::pack {
namespace {

using namespace spirv;

/// For each word of the module, whether it is an id.
std::vector<bool> find_ids(const Module& module) {
  const auto mark = [](void* state, const spv_parsed_instruction_t* instruction) {
    auto& is_id = *static_cast<std::vector<bool>*>(state);
    const std::size_t start = is_id.size();
    is_id.resize(start + instruction->num_words);
    for (const auto& operand : std::span(instruction->operands, instruction->num_operands)) {
      is_id[start + operand.offset] =
          operand.type >= SPV_OPERAND_TYPE_ID && operand.type <= SPV_OPERAND_TYPE_SCOPE_ID;
    }
    return SPV_SUCCESS;
  };
  const std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)> context(
      spvContextCreate(SPV_ENV_UNIVERSAL_1_1), spvContextDestroy);
  std::vector<bool> is_id(header_size);
  if (spvBinaryParse(context.get(), &is_id, module.words().data(), module.words().size(), nullptr,
                     mark, nullptr) != SPV_SUCCESS) {
    throw Error("SPIRV-Tools cannot parse it; spirv-val will say why");
  }
  return is_id;
}

/// The linker adds the capabilities that types need, and no others.
void check_requirement(Instruction instruction) {
  using enum spv::Capability;
  constexpr spv::Capability allowed[] = {Addresses, Linkage, Kernel,        Vector16,
                                         Float16,   Float64, Int8,          Float16Buffer,
                                         Int16,     Int64,   GenericPointer};
  if (instruction.op() == Op::OpExtension) {
    throw Error("the library may not need the extension {}", instruction.text(1));
  }
  if (instruction.op() == Op::OpCapability &&
      std::ranges::count(allowed, instruction.as<spv::Capability>(1)) == 0) {
    throw Error("the library may not need capability {}", instruction[1]);
  }
}

/// Copies are private, and must fit a module of SPIR-V 1.0, which has no MaxByteOffset.
bool is_copied(spv::Decoration decoration) {
  return decoration != spv::Decoration::LinkageAttributes &&
         decoration != spv::Decoration::MaxByteOffset;
}

class Cutter {
public:
  Cutter(const Module& module, Writer& writer)
      : module_(module), writer_(writer), is_id_(find_ids(module)),
        tokens_(module.words()[bound_index], {Token::fragment, undefined}) {
    for (const Instruction instruction : module.preamble()) {
      check_requirement(instruction);
      if (instruction.op() == Op::OpDecorate && is_copied(instruction.as<spv::Decoration>(2))) {
        decorations_[instruction[1]].push_back(instruction);
      }
    }
    for (const Linkage& linkage : module.linkages()) {
      if (linkage.is_import) {
        imports_.emplace(linkage.id, linkage.name);
      }
    }
  }

  std::uint32_t fragment_of(Id id) {
    if (tokens_[id].value == undefined) {
      const Function* function = module_.find_function(id);
      const std::uint32_t fragment = cut(
          id, Instructions(function != nullptr ? function->words : module_.definition(id).words()));
      tokens_[id] = {Token::fragment, fragment};
    }
    return tokens_[id].value;
  }

private:
  std::uint32_t cut(Id own, Instructions definition) {
    Words locals;
    for (const Instruction instruction : definition) {
      if (const std::size_t index = find_shape(instruction.op())->result_index) {
        tokens_[instruction[index]] = {Token::local, static_cast<Word>(locals.size())};
        locals.push_back(instruction[index]);
      }
    }
    if (const auto import = imports_.find(own); import != imports_.end()) {
      tokens_[own] = {Token::symbol, writer_.add_symbol(import->second)};
      locals.clear(); // The definition has the decorations that count.
    }
    std::string bytes;
    for (const Instruction instruction : definition) {
      put(bytes, instruction);
    }
    for (const Id local : locals) {
      if (const auto found = decorations_.find(local); found != decorations_.end()) {
        for (const Instruction decoration : found->second) {
          put(bytes, decoration);
        }
      }
    }
    return writer_.add_fragment(std::move(bytes));
  }

  void put(std::string& bytes, Instruction instruction) {
    std::size_t offset = module_.offset_of(instruction);
    for (const Word word : instruction.words()) {
      if (is_id_[offset++]) {
        fragment_of(word);
        put_token(bytes, tokens_[word]);
      } else {
        put_token(bytes, {Token::literal, word});
      }
    }
  }

  const Module& module_;
  Writer& writer_;
  std::vector<bool> is_id_;
  std::vector<Token> tokens_; ///< By id.
  std::unordered_map<Id, std::vector<Instruction>> decorations_;
  std::unordered_map<Id, std::string_view> imports_;
};

} // namespace

void cut(const Module& module, std::span<const Flavour> flavours, Writer& writer) {
  Cutter cutter(module, writer);
  for (const Linkage& linkage : module.linkages()) {
    if (!linkage.is_import) {
      writer.define(linkage.name, flavours, cutter.fragment_of(linkage.id));
    }
  }
}

} // namespace bif::pack
