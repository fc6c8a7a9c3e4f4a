// bif-codegen TABLE GRAMMAR WHAT OUTPUT: writes one generated file.

#include "codegen/generator/emit.h"
#include "codegen/generator/grammar.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"

#include <cstdio>

namespace bif::codegen {
namespace {

std::string emit(std::string_view what, std::span<const Overload> overloads) {
  if (what == "catalogue") {
    return emit_catalogue(overloads);
  }
  if (what == "wrappers") {
    return emit_wrappers(overloads);
  }
  if (what == "header") {
    return emit_header(overloads);
  }
  throw Error("unknown kind of output '{}'", what);
}

void run(const char* table_path, const char* grammar_path, const char* what, const char* output) {
  std::vector<Row> rows = read_table(read_file(table_path), table_path);
  assign_opcodes(read_grammar(read_file(grammar_path)), rows);
  write_file(output, emit(what, expand(rows)));
}

} // namespace
} // namespace bif::codegen

int main(int argc, char** argv) try {
  if (argc != 5) {
    throw bif::Error("usage: bif-codegen TABLE GRAMMAR WHAT OUTPUT");
  }
  bif::codegen::run(argv[1], argv[2], argv[3], argv[4]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bif-codegen: %s\n", error.what());
  return 2;
}
