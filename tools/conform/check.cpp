#include "tools/conform/check.h"

namespace bif::conform {

Check* check_for(catalogue::Group group) {
  switch (group) {
  default:
    return nullptr;
  }
}

} // namespace bif::conform
