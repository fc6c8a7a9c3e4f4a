// bif-lower: runs one of the library's build steps on a bitcode file.

#include "codegen/passes/passes.h"
#include "tools/core/llvm/flags.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

namespace {

using namespace bif::passes;

enum class Step { harden, bitcode, spirv, wide, mesa, batches };

void lower_to_spirv(Step step, llvm::Module& module, const Flags& flags, Machine machine) {
  if (fold_flags(module, flags)) {
    optimise(module);
  }
  if (step == Step::wide) {
    keep_only_wide_forms(module);
  } else if (machine == Machine::cpu) {
    llvm::for_each(module, mark_rare_paths);
  }
  lower_approximations(module);
  // No build option changes Mesa's arithmetic, and where a device has no fma it calls a slow one.
  if (step != Step::mesa) {
    protect_from_options(module, machine);
  }
  prepare_for_spirv(module);
}

void run(Step step, llvm::Module& module, const Flags& flags, Machine machine) {
  switch (step) {
  case Step::harden:
  case Step::bitcode:
    for (llvm::Function& function : module) {
      harden(function, machine, step == Step::harden ? Threat::contraction : Threat::reassociation);
    }
    break;
  case Step::spirv:
  case Step::wide:
  case Step::mesa:
    lower_to_spirv(step, module, flags, machine);
    break;
  case Step::batches:
    add_batches(module);
    break;
  }
}

} // namespace

int main(int argc, char** argv) {
  namespace cl = llvm::cl;
  cl::opt<Step> step(
      "step", cl::Required,
      cl::values(clEnumValN(Step::harden, "harden", "Keep a driver from fusing products"),
                 clEnumValN(Step::bitcode, "bitcode", "Keep a back end from reordering too"),
                 clEnumValN(Step::spirv, "spirv", "Fold the flags and prepare for the translator"),
                 clEnumValN(Step::wide, "wide", "The same, leaving only the wide vector forms"),
                 clEnumValN(Step::mesa, "mesa", "The same as spirv, for Mesa"),
                 clEnumValN(Step::batches, "batches", "Add the host build's loops")));
  cl::opt<bool> relaxed("relaxed", cl::desc("Fold FastRelaxedMath to 1"));
  cl::opt<bool> flush("flush", cl::desc("Fold FlushDenormals to 1"));
  cl::opt<bool> cpu("cpu", cl::desc("Tune for the CPU runtimes"));
  cl::opt<std::string> input(cl::Positional, cl::Required, cl::desc("IN.bc"));
  cl::opt<std::string> output("o", cl::Required, cl::desc("OUT.bc"));
  cl::ParseCommandLineOptions(argc, argv);

  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  const std::unique_ptr<llvm::Module> module = llvm::parseIRFile(input, diagnostic, context);
  if (!module) {
    diagnostic.print(argv[0], llvm::errs());
    return 2;
  }
  run(step, *module,
      {.relaxed = relaxed.getValue(), .apirs = false, .flush_denormals = flush.getValue()},
      cpu ? Machine::cpu : Machine::gpu);
  if (llvm::verifyModule(*module, &llvm::errs())) {
    return 1;
  }
  llvm::ExitOnError("bif-lower: ")(llvm::writeToOutput(output, [&](llvm::raw_ostream& stream) {
    llvm::WriteBitcodeToFile(*module, stream);
    return llvm::Error::success();
  }));
  return 0;
}
