// The variables that the host build's builtins read as constants.

#include "tools/device/host/model.h"

extern "C" {

int __FastRelaxedMath;
int __APIRS;
int __FlushDenormals;
bif::host::Settings bif_host_settings;

void bif_host_configure(const bif::host::Settings* settings) {
  bif_host_settings = *settings;
  __FastRelaxedMath = settings->relaxed ? 1 : 0;
  __APIRS = settings->apirs ? 1 : 0;
  __FlushDenormals = settings->flush_denormals ? 1 : 0;
}
}
