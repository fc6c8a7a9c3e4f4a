// bif-lower: runs one of the library's build steps on a bitcode file.

#include "tools/passes/flags.h"
#include "tools/passes/passes.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

namespace {

using bif::passes::Machine;

enum class Step { harden, spirv, wide, batches };

void run(Step step, llvm::Module& module, const bif::passes::Flags& flags, Machine machine) {
  switch (step) {
  case Step::harden:
    llvm::for_each(module, [&](llvm::Function& function) { harden(function, machine); });
    break;
  case Step::spirv:
  case Step::wide:
    if (bif::passes::fold_flags(module, flags)) {
      bif::passes::optimise(module);
    }
    if (step == Step::wide) {
      bif::passes::keep_only_wide_forms(module);
    } else if (machine == Machine::cpu) {
      llvm::for_each(module, bif::passes::mark_rare_paths);
    }
    bif::passes::prepare_for_spirv(module);
    break;
  case Step::batches:
    bif::passes::add_batches(module);
    break;
  }
}

} // namespace

int main(int argc, char** argv) {
  namespace cl = llvm::cl;
  cl::opt<Step> step(
      "step", cl::Required,
      cl::values(clEnumValN(Step::harden, "harden", "Protect arithmetic from the driver"),
                 clEnumValN(Step::spirv, "spirv", "Fold the flags and prepare for the translator"),
                 clEnumValN(Step::wide, "wide", "The same, leaving only the wide vector forms"),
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
