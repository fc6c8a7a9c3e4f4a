// bif-merge: links the units and wrappers into one bitcode file, with the names of one form.

#include "codegen/library/forms.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

namespace {

enum class Form { bitcode, spirv, mesa };

bool link_all(llvm::Module& library, llvm::ArrayRef<std::string> paths) {
  llvm::Linker linker(library);
  return llvm::all_of(paths, [&](const std::string& path) {
    llvm::SMDiagnostic diagnostic;
    std::unique_ptr<llvm::Module> part = llvm::parseIRFile(path, diagnostic, library.getContext());
    if (!part) {
      diagnostic.print("bif-merge", llvm::errs());
      return false;
    }
    return !linker.linkInModule(std::move(part));
  });
}

void make(Form form, llvm::Module& library) {
  switch (form) {
  case Form::bitcode:
    return bif::library::make_bitcode_library(library);
  case Form::spirv:
    return bif::library::make_spirv_library(library);
  case Form::mesa:
    return bif::library::make_mesa_library(library);
  }
}

} // namespace

int main(int argc, char** argv) {
  namespace cl = llvm::cl;
  cl::opt<Form> form("form", cl::Required,
                     cl::values(clEnumValN(Form::bitcode, "bitcode", "Every name"),
                                clEnumValN(Form::spirv, "spirv", "The unmangled names"),
                                clEnumValN(Form::mesa, "mesa", "The names that Mesa looks up")));
  cl::list<std::string> inputs(cl::Positional, cl::OneOrMore, cl::desc("IN.bc..."));
  cl::opt<std::string> output("o", cl::Required, cl::desc("OUT.bc"));
  cl::ParseCommandLineOptions(argc, argv);

  llvm::LLVMContext context;
  llvm::Module library("bif", context);
  if (!link_all(library, inputs)) {
    return 2;
  }
  // What the parts say of their own build would end up in the consumer's module, or clash with it.
  for (llvm::NamedMDNode& node : llvm::make_early_inc_range(library.named_metadata())) {
    if (node.getName().starts_with("llvm.")) {
      node.eraseFromParent();
    }
  }
  make(form, library);
  if (llvm::verifyModule(library, &llvm::errs())) {
    return 1;
  }
  llvm::ExitOnError("bif-merge: ")(llvm::writeToOutput(output, [&](llvm::raw_ostream& stream) {
    llvm::WriteBitcodeToFile(library, stream);
    return llvm::Error::success();
  }));
  return 0;
}
