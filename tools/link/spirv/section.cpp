#include "tools/link/spirv/section.h"

namespace bif::spirv {

Section section_of(Op op) {
  switch (op) {
  case Op::OpCapability:
    return Section::capabilities;
  case Op::OpExtension:
  case Op::OpExtInstImport:
    return Section::instruction_sets;
  case Op::OpMemoryModel:
  case Op::OpSamplerImageAddressingModeNV:
  case Op::OpEntryPoint:
  case Op::OpExecutionMode:
  case Op::OpExecutionModeId:
  case Op::OpString:
  case Op::OpSourceExtension:
  case Op::OpSource:
  case Op::OpSourceContinued:
  case Op::OpName:
  case Op::OpMemberName:
    return Section::names;
  case Op::OpModuleProcessed:
  case Op::OpDecorate:
  case Op::OpDecorateId:
  case Op::OpDecorateString:
  case Op::OpMemberDecorate:
  case Op::OpMemberDecorateString:
  case Op::OpDecorationGroup:
  case Op::OpGroupDecorate:
  case Op::OpGroupMemberDecorate:
    return Section::annotations;
  default:
    return Section::globals;
  }
}

} // namespace bif::spirv
