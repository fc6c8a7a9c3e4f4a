#pragma once

/// `APPLY(type, token, ...)` for each floating-point type that kernels compute in float. The token
/// is the type's spelling in legacy names, and IMF/Core/format.h describes the type.
#define BIF_WIDENED_TYPES(APPLY, ...) APPLY(half, f16, __VA_ARGS__)
