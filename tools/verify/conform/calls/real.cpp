// Says what is due from the common and geometric functions, by their formulas, under every reading
// of a call that the rules for flushing allow.
#include "tools/verify/conform/calls/formulas.h"
#include "tools/verify/conform/calls/method.h"

#include <cmath>

namespace bif::conform::calls {
namespace {

/// One way for a device to read a call: which arguments it flushes, and whether it is lenient.
struct Reading {
  static constexpr unsigned lenient = 1 << 3;
  static constexpr unsigned count = 2 * lenient;

  Reading(const Outcome& outcome, unsigned choices)
      : operands{.format = format_of(outcome.overload.result.scalar),
                 .may_flush = outcome.liberties.flush,
                 .is_lenient = (choices & lenient) != 0} {
    const Rules rules = outcome.rules(operands.format.type);
    for (std::size_t i = 0; i < outcome.overload.parameters.size(); ++i) {
      const Lanes lanes = outcome.arguments[i];
      for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        const bool flushes = (choices >> i & 1) != 0 && rules.may_flush(lanes[lane]);
        values[i][lane] = flushes ? 0 : operands.format.decode(lanes[lane]);
        has_flushed = has_flushed || flushes;
      }
      operands.vectors[i] = std::span(values[i]).first(lanes.size());
    }
  }
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;
  ~Reading() = default;

  Expectation expect(const Formula& formula, std::size_t lane) {
    operands.lane = lane;
    Expectation expectation = formula.expect(operands);
    expectation.has_either_zero = expectation.has_either_zero || has_flushed;
    return expectation;
  }

  Operands operands;
  std::array<std::array<Wide, 16>, 3> values;
  bool has_flushed = false;
};

CallVerdict judge_lane(const Outcome& outcome, const Expectation& exact, std::size_t lane) {
  const Rules rules = outcome.rules(outcome.overload.result.scalar);
  if (!exact.is_defined || rules.excuses_result(exact.value)) {
    return {0, nullptr, lane, 1U << lane};
  }
  const Verdict verdict =
      rules.judge(outcome.got[lane], {.exact = exact.value,
                                      .allowed = {outcome.bound},
                                      .unit = exact.unit,
                                      .must_be_zero = exact.value == 0 && exact.unit == 0,
                                      .has_either_zero = exact.has_either_zero,
                                      .nan_may_signal = true});
  return {verdict.error, verdict.fault, lane};
}

/// Only a lane that errs by over half a unit can gain from another reading.
CallVerdict judge(const Formula& formula, const Outcome& outcome, std::span<Bits> expected) {
  Reading plain(outcome, 0);
  CallVerdict worst;
  std::uint32_t undefined_lanes = 0;
  for (std::size_t lane = 0; lane < expected.size(); ++lane) {
    if (!outcome.is_defined(lane)) {
      continue;
    }
    const Expectation exact = plain.expect(formula, lane);
    if (exact.is_defined) {
      expected[lane] = plain.operands.format.encode(exact.value);
    }
    CallVerdict verdict = judge_lane(outcome, exact, lane);
    undefined_lanes |= verdict.undefined_lanes;
    const unsigned step = outcome.liberties.flush ? 1 : Reading::lenient;
    for (unsigned choices = step;
         choices < Reading::count &&
         verdict.error > std::min(outcome.bound, catalogue::correctly_rounded);
         choices += step) {
      const CallVerdict other =
          judge_lane(outcome, Reading(outcome, choices).expect(formula, lane), lane);
      verdict = other.error < verdict.error ? other : verdict;
    }
    worst = verdict.error > worst.error ? verdict : worst;
  }
  worst.undefined_lanes = undefined_lanes;
  return worst;
}

/// Devices differ over signalling NaNs, which OpenCL does not have.
Columns real_inputs(const Draw& draw) {
  const Format format = format_of(draw.overload.result.scalar);
  Columns columns = lanewise_inputs(draw);
  add_related_inputs(draw, columns);
  for (Column& column : columns) {
    for (Bits& lane : column) {
      lane |= format.is_nan(lane) ? format.quiet_bit() : 0;
    }
  }
  return columns;
}

} // namespace

Method real_method(const catalogue::Function& function) {
  const Formula& formula = formula_for(function.name);
  return {real_inputs, std::bind_front(judge, formula), formula.unit};
}

} // namespace bif::conform::calls
