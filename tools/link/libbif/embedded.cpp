// Apart from archive.cpp, so that a change to a kernel recompiles nothing but this.
asm(R"(
    .pushsection .rodata
    .balign 4
    .globl bif_archive
    .hidden bif_archive
bif_archive:
    .incbin ")" BIF_ARCHIVE R"("
    .popsection
)");
