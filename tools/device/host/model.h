// The interface of the host build: libbif-host-<target>.so holds the scalar builtins, compiled for
// this machine on a model of the target's primitives.
#pragma once

#include "tools/device/host/settings.h"

#include <cstddef>

namespace bif::host {

/// `bif_host_configure`. The settings hold for every thread, until the next call.
using Configure = void(const Settings*);

/// `bif_batch_<symbol>`, for each scalar definition: `count` calls, with one array a parameter.
using BatchFunction = void(void* result, void* const* arrays, std::size_t count);

} // namespace bif::host
