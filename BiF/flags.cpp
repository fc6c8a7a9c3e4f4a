// What the flags are where the consumer does not define them: precise, with subnormals kept.

#include "Headers/spirv.h"

extern "C" {
[[gnu::weak]] BIF_CONSTANT const int __FastRelaxedMath = 0;
[[gnu::weak]] BIF_CONSTANT const int __APIRS = 0;
[[gnu::weak]] BIF_CONSTANT const int __FlushDenormals = 0;
[[gnu::weak]] BIF_CONSTANT const bool __bif_flag_FastRelaxedMath = false;
[[gnu::weak]] BIF_CONSTANT const bool __bif_flag_APIRS = false;
[[gnu::weak]] BIF_CONSTANT const bool __bif_flag_FlushDenormals = false;
}
