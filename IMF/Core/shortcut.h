// A branch round steps that only extreme inputs need, on the targets where a branch is cheap.
#pragma once

#include "Headers/primitives.h"

namespace bif::imf {

/// `general()`, or where `is_ordinary` the cheaper value that can stand for it.
///
/// The general way is right for every input, and a target without `cheap_branches` compiles nothing
/// else. PoCL runs both, so it should be a step of a kernel and not a second run through it.
/// It should choose with select(): a branch in it costs a CPU a test even when it is skipped.
template <class Value, class General>
Value shortcut(bool is_ordinary, const Value& cheaper, General general) {
  if (!target::has.cheap_branches || !is_ordinary) [[unlikely]] {
    return general();
  }
  return cheaper;
}

} // namespace bif::imf
