#include "codegen/passes/passes.h"

#include <gtest/gtest.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <limits>
#include <string>

namespace bif::passes {
namespace {

class Passes : public testing::Test {
protected:
  /// Makes `@f(float %x, float %y)` of this body.
  void define(const std::string& result, const std::string& body) {
    llvm::SMDiagnostic diagnostic;
    module_ = llvm::parseAssemblyString("define " + result + " @f(float %x, float %y) {\n" + body +
                                            "}\ndeclare i1 @llvm.is.fpclass.f32(float, i32)",
                                        diagnostic, context_);
    ASSERT_NE(module_, nullptr) << diagnostic.getMessage().str();
  }

  llvm::Module& module() { return *module_; }
  llvm::Function& function() { return *module_->getFunction("f"); }

  void harden_against(Threat threat, Machine machine = Machine::gpu) {
    harden(function(), machine, threat);
    optimise(module());
  }

  /// Does what a back end may do to linked bitcode under fast-math.
  void apply_fast_math() {
    for (llvm::Instruction& instruction : instructions(function())) {
      if (llvm::isa<llvm::FPMathOperator>(instruction)) {
        instruction.setFast(true);
      }
    }
    optimise(module());
  }

  void fix_argument(unsigned index, float value) {
    llvm::Argument* argument = function().getArg(index);
    argument->replaceAllUsesWith(llvm::ConstantFP::get(argument->getType(), value));
  }

  llvm::Constant* evaluate(float x, float y) {
    fix_argument(0, x);
    fix_argument(1, y);
    for (llvm::Instruction& instruction : instructions(function())) {
      if (auto* value = llvm::ConstantFoldInstruction(&instruction, module().getDataLayout())) {
        instruction.replaceAllUsesWith(value);
      }
    }
    return llvm::cast<llvm::Constant>(function().back().getTerminator()->getOperand(0));
  }

  float evaluate_float(float x, float y) {
    return llvm::cast<llvm::ConstantFP>(evaluate(x, y))->getValue().convertToFloat();
  }

  auto count(unsigned opcode) {
    return llvm::count_if(instructions(function()),
                          [&](llvm::Instruction& each) { return each.getOpcode() == opcode; });
  }

private:
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
};

constexpr const char* error_of_sum = R"(
  %sum = fadd float %x, %y
  %part = fsub float %sum, %x
  %error = fsub float %y, %part
  ret float %error
)";

TEST_F(Passes, FastMathDestroysAPlainTwoSum) {
  define("float", error_of_sum);
  apply_fast_math();
  EXPECT_EQ(evaluate_float(1, 0x1p-30f), 0);
}

TEST_F(Passes, AHardenedTwoSumSurvivesFastMath) {
  for (const Machine machine : {Machine::gpu, Machine::cpu}) {
    define("float", error_of_sum);
    harden_against(Threat::reassociation, machine);
    apply_fast_math();
    EXPECT_EQ(evaluate_float(1, 0x1p-30f), 0x1p-30f);
  }
}

TEST_F(Passes, AHardenedTwoSumSurvivesAConstantArgument) {
  for (const unsigned index : {0U, 1U}) {
    for (const Machine machine : {Machine::gpu, Machine::cpu}) {
      define("float", error_of_sum);
      harden_against(Threat::reassociation, machine);
      fix_argument(index, index == 0 ? 1 : 0x1p-30f);
      apply_fast_math();
      EXPECT_EQ(evaluate_float(1, 0x1p-30f), 0x1p-30f);
    }
  }
}

TEST_F(Passes, HardenedProductsKeepTheirOrderUnderFastMath) {
  define("float", "%a = fmul float %x, 4.0\n%b = fmul float %a, 0.25\nret float %b");
  harden_against(Threat::reassociation);
  apply_fast_math();
  EXPECT_EQ(evaluate_float(0x1p127f, 0), std::numeric_limits<float>::infinity());
}

TEST_F(Passes, HardeningReachesThroughAMagnitude) {
  define("float", R"(
    %a = call float @llvm.fabs.f32(float %x)
    %b = fadd float %a, 8388608.0
    %c = call float @llvm.fabs.f32(float %b)
    %d = fadd float %c, -8388608.0
    ret float %d)");
  harden_against(Threat::reassociation);
  apply_fast_math();
  EXPECT_EQ(evaluate_float(2.25f, 0), 2);
}

TEST_F(Passes, NoSumOfAProductIsLeftToContract) {
  define("float", "%a = fmul float %x, %y\n%b = fadd float %a, 1.0\nret float %b");
  harden_against(Threat::contraction);
  EXPECT_EQ(count(llvm::Instruction::FMul), 1);
  EXPECT_EQ(count(llvm::Instruction::FAdd), 0);
}

TEST_F(Passes, HardeningAgainstContractionLeavesProductsAlone) {
  define("float", "%a = fmul float %x, %y\n%b = fmul float %a, 3.0\nret float %b");
  harden_against(Threat::contraction);
  EXPECT_EQ(count(llvm::Instruction::FMul), 2);
  EXPECT_EQ(function().getInstructionCount(), 3);
}

TEST_F(Passes, OnlyAnUnlikelySideStartsWithALoop) {
  const auto sides_with_loop = [&](const std::string& weights) {
    define("float", R"(
      %is_above = fcmp ogt float %x, %y
      br i1 %is_above, label %above, label %below, !prof !{!"branch_weights", )" +
                        weights + R"(}
    above:
      ret float %y
    below:
      ret float %x)");
    mark_rare_paths(function());
    EXPECT_FALSE(llvm::verifyFunction(function(), &llvm::errs()));
    std::string names;
    for (const llvm::BasicBlock* side : successors(&function().front())) {
      const llvm::BasicBlock* next = side->getSingleSuccessor();
      names += next != nullptr && llvm::is_contained(successors(next), next) ? side->getName() : "";
    }
    return names;
  };
  EXPECT_EQ(sides_with_loop("i32 1, i32 2000"), "above");
  EXPECT_EQ(sides_with_loop("i32 2000, i32 1"), "below");
  EXPECT_EQ(sides_with_loop("i32 1, i32 1"), "");
}

TEST_F(Passes, EveryClassTestKeepsItsMeaning) {
  using Limits = std::numeric_limits<float>;
  for (unsigned mask = 1; mask < llvm::fcAllFlags; ++mask) {
    for (const float magnitude :
         {0.0f, Limits::denorm_min(), Limits::min() - Limits::denorm_min(), Limits::min(),
          Limits::max(), Limits::infinity(), Limits::quiet_NaN()}) {
      for (const float x : {magnitude, -magnitude}) {
        define("i1", "%is = call i1 @llvm.is.fpclass.f32(float %x, i32 " + std::to_string(mask) +
                         ")\nret i1 %is");
        prepare_for_spirv(module());
        ASSERT_EQ(evaluate(x, 0)->isOneValue(), (llvm::APFloat(x).classify() & mask) != 0)
            << "mask " << mask << " on " << x;
      }
    }
  }
}

} // namespace
} // namespace bif::passes
