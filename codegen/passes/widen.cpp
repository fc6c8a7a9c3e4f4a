#include "codegen/passes/widen.h"

#include "codegen/passes/rare_paths.h"
#include "codegen/passes/rewrite.h"

#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicInst.h>

namespace bif::passes {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using llvm::Value;
using Values = llvm::SmallVector<Value*>;

class Widener {
public:
  Widener(llvm::Function& scalar, llvm::Function& wide, unsigned width)
      : width_(width), joins_(scalar), builder_(BasicBlock::Create(wide.getContext(), "", &wide)) {
    for (auto [from, to] : zip(scalar.args(), wide.args())) {
      vectors_[&from] = &to;
    }
  }

  void emit(BasicBlock& entry) { run(&entry, nullptr, vector_of(builder_.getTrue())); }

private:
  [[nodiscard]] llvm::Type* wide(llvm::Type* type) const {
    return llvm::FixedVectorType::get(type, width_);
  }

  Value* vector_of(Value* scalar) {
    return llvm::isa<llvm::Constant>(scalar) ? builder_.CreateVectorSplat(width_, scalar)
                                             : vectors_.lookup(scalar);
  }

  Value* any(Value* mask) {
    const std::string name = "_Z11__spirv_AnyDv" + std::to_string(width_) + "_b";
    return call_spirv(builder_, name, builder_.getInt1Ty(), mask);
  }

  Values phis_on_edge(BasicBlock* from, BasicBlock* to) {
    return map_to_vector(to->phis(), [&](llvm::PHINode& phi) {
      return vector_of(phi.getIncomingValueForBlock(from));
    });
  }

  void set_phis(BasicBlock* block, const Values& values) {
    for (auto [phi, value] : zip(block->phis(), values)) {
      vectors_[&phi] = value;
    }
  }

  /// Emits all from `block` up to `stop` for the lanes of `mask`, and gives the phis of `stop`.
  Values run(BasicBlock* block, BasicBlock* stop, Value* mask) {
    auto* branch = llvm::dyn_cast<llvm::BranchInst>(block->getTerminator());
    if (branch == nullptr) {
      emit_body(*block, mask);
      builder_.CreateRet(vector_of(block->getTerminator()->getOperand(0)));
      return {};
    }
    BasicBlock* join = joins_[block]->getIDom()->getBlock();
    const bool is_loop = is_contained(successors(block), block);
    is_loop ? emit_loop(*block, mask) : emit_body(*block, mask);
    return enter(join, stop, mask,
                 is_loop || branch->isUnconditional() ? phis_on_edge(block, join)
                                                      : run_both_sides(*branch, join, mask));
  }

  Values enter(BasicBlock* block, BasicBlock* stop, Value* mask, Values phis) {
    if (block == stop) {
      return phis;
    }
    set_phis(block, phis);
    return run(block, stop, mask);
  }

  /// The lanes of `mask` that go to `side`.
  Value* lanes_to(llvm::BranchInst& branch, BasicBlock* side, Value* mask) {
    Value* condition = vector_of(branch.getCondition());
    return builder_.CreateLogicalAnd(
        mask, side == branch.getSuccessor(0) ? condition : builder_.CreateNot(condition));
  }

  Values run_both_sides(llvm::BranchInst& branch, BasicBlock* join, Value* mask) {
    BasicBlock* fork = branch.getParent();
    BasicBlock* rare = rare_successor(*fork);
    const unsigned last = rare == branch.getSuccessor(0) ? 0 : 1;
    BasicBlock* first_side = branch.getSuccessor(1 - last);
    BasicBlock* last_side = branch.getSuccessor(last);
    Value* last_lanes = lanes_to(branch, last_side, mask);
    const Values usual =
        enter(first_side, join, lanes_to(branch, first_side, mask), phis_on_edge(fork, first_side));

    const auto with_last_side = [&] {
      Values joined = enter(last_side, join, last_lanes, phis_on_edge(fork, last_side));
      for (auto [value, other] : zip(joined, usual)) {
        value = builder_.CreateSelect(last_lanes, value, other);
      }
      return joined;
    };
    return rare != nullptr ? if_any(last_lanes, usual, with_last_side) : with_last_side();
  }

  BasicBlock* new_block() {
    return BasicBlock::Create(builder_.getContext(), "", builder_.GetInsertBlock()->getParent());
  }

  Values if_any(Value* mask, const Values& otherwise, llvm::function_ref<Values()> emit) {
    BasicBlock* before = builder_.GetInsertBlock();
    Value* is_taken = any(mask);
    BasicBlock* side = new_block();
    builder_.SetInsertPoint(side);
    Values values = emit();
    BasicBlock* side_end = builder_.GetInsertBlock();
    BasicBlock* after = new_block();
    builder_.CreateBr(after);
    llvm::BranchInst::Create(side, after, is_taken, before);
    builder_.SetInsertPoint(after);
    for (auto [value, other] : zip(values, otherwise)) {
      llvm::PHINode* phi = builder_.CreatePHI(value->getType(), 2);
      phi->addIncoming(other, before);
      phi->addIncoming(value, side_end);
      value = phi;
    }
    return values;
  }

  /// It runs until no lane is left. Each lane keeps the values with which it left.
  void emit_loop(BasicBlock& block, Value* mask) {
    BasicBlock* before = builder_.GetInsertBlock();
    BasicBlock* body = new_block();
    builder_.CreateBr(body);
    builder_.SetInsertPoint(body);
    const auto carried = [&](Value* initial) {
      llvm::PHINode* phi = llvm::PHINode::Create(initial->getType(), 2, "", body->begin());
      phi->addIncoming(initial, before);
      return phi;
    };
    llvm::PHINode* running = carried(mask);
    const Values phis = map_to_vector(
        block.phis(), [&](llvm::PHINode& phi) -> Value* { return carried(vectors_[&phi]); });
    set_phis(&block, phis);
    emit_body(block, running);
    for (auto [phi, next] : zip(phis, phis_on_edge(&block, &block))) {
      llvm::cast<llvm::PHINode>(phi)->addIncoming(next, body);
    }
    Value* staying =
        lanes_to(*llvm::cast<llvm::BranchInst>(block.getTerminator()), &block, running);
    running->addIncoming(staying, body);

    for (Instruction& instruction : drop_end(block)) {
      llvm::PHINode* kept = carried(llvm::Constant::getNullValue(wide(instruction.getType())));
      vectors_[&instruction] = builder_.CreateSelect(running, vectors_[&instruction], kept);
      kept->addIncoming(vectors_[&instruction], body);
    }
    BasicBlock* after = new_block();
    builder_.CreateCondBr(any(staying), body, after);
    builder_.SetInsertPoint(after);
  }

  void emit_body(BasicBlock& block, Value* mask) {
    for (Instruction& instruction : make_range(block.getFirstNonPHIIt(), std::prev(block.end()))) {
      if (auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction)) {
        vectors_[load] = gather(*load, mask);
      } else if (auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
        vectors_[call] = widen_call(*call);
      } else if (!llvm::isa<llvm::GetElementPtrInst>(instruction)) {
        Instruction* copy = instruction.clone();
        copy->mutateType(wide(instruction.getType()));
        copy->dropUnknownNonDebugMetadata();
        for (llvm::Use& operand : copy->operands()) {
          operand = vector_of(operand);
        }
        vectors_[&instruction] = builder_.Insert(copy);
      }
    }
  }

  Value* widen_call(llvm::IntrinsicInst& call) {
    Values arguments;
    for (const llvm::Use& argument : call.args()) {
      const bool stays =
          llvm::isVectorIntrinsicWithScalarOpAtArg(call.getIntrinsicID(), argument.getOperandNo());
      arguments.push_back(stays ? argument.get() : vector_of(argument));
    }
    return builder_.CreateIntrinsic(wide(call.getType()), call.getIntrinsicID(), arguments);
  }

  Value* gather(llvm::LoadInst& load, Value* mask) {
    Value* values = llvm::PoisonValue::get(wide(load.getType()));
    for (unsigned lane = 0; lane < width_; ++lane) {
      Value* value =
          builder_.CreateLoad(load.getType(), address(load.getPointerOperand(), mask, lane));
      values = builder_.CreateInsertElement(values, value, builder_.getInt32(lane));
    }
    return values;
  }

  /// A lane outside the mask reads at index 0.
  Value* address(Value* pointer, Value* mask, unsigned lane) {
    auto* step = llvm::dyn_cast<llvm::GetElementPtrInst>(pointer);
    if (step == nullptr) {
      return pointer;
    }
    const Values indices = map_to_vector(step->indices(), [&](Value* index) {
      if (llvm::isa<llvm::Constant>(index)) {
        return index;
      }
      Value* safe = builder_.CreateSelect(mask, vector_of(index),
                                          llvm::Constant::getNullValue(wide(index->getType())));
      return builder_.CreateExtractElement(safe, builder_.getInt32(lane));
    });
    return builder_.CreateGEP(step->getSourceElementType(),
                              address(step->getPointerOperand(), mask, lane), indices);
  }

  unsigned width_;
  llvm::PostDominatorTree joins_;
  llvm::IRBuilder<> builder_;
  llvm::DenseMap<Value*, Value*> vectors_;
};

} // namespace

void widen(llvm::Function& scalar, llvm::Function& wide, unsigned width) {
  Widener(scalar, wide, width).emit(scalar.front());
}

} // namespace bif::passes
