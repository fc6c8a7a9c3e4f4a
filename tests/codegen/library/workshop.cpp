#include "tests/codegen/library/workshop.h"

#include "tools/core/support/error.h"
#include "tools/core/support/text.h"

namespace bif {

std::string Workshop::built(std::string_view name) {
  return std::string(BIF_BUILD_FOLDER "/").append(name);
}

std::string Workshop::shipped(std::string_view name) {
  return built("lib/").append(name);
}

std::string Workshop::example(std::string_view name) {
  return std::string(BIF_SOURCE_FOLDER "/examples/").append(name);
}

ProcessResult Workshop::attempt(std::vector<std::string> command) const {
  command.insert(command.begin(), {"/usr/bin/env", "PATH=" BIF_LLVM_FOLDER ":/usr/bin:/bin"});
  return run_process(command, {.folder = folder.path()});
}

std::string Workshop::run(const std::vector<std::string>& command) const {
  const ProcessResult result = attempt(command);
  if (result.status != 0) {
    throw Error("{} gave status {}:\n{}{}", command[0], result.status, result.output,
                result.errors);
  }
  return result.output;
}

void Workshop::write(std::string_view name, std::string_view contents) const {
  write_file(folder / name, contents);
}

Workshop::Names Workshop::undefined_in(const std::string& bitcode) const {
  return split_words(run({"llvm-nm", "--just-symbol-name", "--undefined-only", bitcode}));
}

Workshop::Names Workshop::exported_by(const std::string& bitcode) const {
  return split_words(
      run({"llvm-nm", "--just-symbol-name", "--defined-only", "--extern-only", bitcode}));
}

} // namespace bif
