#include "tools/verify/conform/math/judge.h"

#include <algorithm>
#include <cmath>

namespace bif::conform::math {
namespace {

using catalogue::Scalar;
using Kind = Allowance::Kind;

constexpr const char* unwritten = "an output was not written";

/// One reading of a lane: the arguments as given, or with some replaced by a zero.
struct Reading {
  const Subject& subject;
  const Contract& contract;
  const Input& input;
  Arguments arguments;
  bool flushed_operand = false;

  [[nodiscard]] bool any_argument(auto predicate) const {
    const std::array values = {arguments.x, arguments.y, arguments.z};
    return std::any_of(values.begin(), values.begin() + std::ssize(subject.inputs), predicate);
  }

  [[nodiscard]] bool has_signalling_nan() const {
    for (std::size_t i = 0; i < subject.inputs.size(); ++i) {
      if (subject.is_floating(i) && subject.format.signals(input[i])) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool is_prescribed(const Reference& reference, Wide exact) const {
    if (exact == 0 || std::isinf(exact)) {
      return true;
    }
    const Prescribed rule = reference.prescribed;
    const bool at_zero =
        rule == Prescribed::at_zero_and_infinity || rule == Prescribed::also_at_one;
    return (rule != Prescribed::nowhere && any_argument([](double v) { return std::isinf(v); })) ||
           (at_zero && any_argument([](double v) { return v == 0; })) ||
           (rule == Prescribed::also_at_one && arguments.x == 1);
  }

  [[nodiscard]] bool zero_sign_is_open(const Reference& reference) const {
    const double main = subject.main_input() == 0 ? arguments.x : arguments.y;
    return flushed_operand ||
           (reference.open_zero == OpenZero::between_zeros && arguments.x == arguments.y) ||
           (reference.open_zero == OpenZero::away_from_zero && main != 0);
  }

  [[nodiscard]] Verdict floating(const Reference& reference, Bits bits, Wide exact,
                                 Wide doubt) const;
  [[nodiscard]] Verdict integer(const Reference& reference, Bits bits, Wide exact) const;
  [[nodiscard]] Verdict outputs(const Outputs& got, const std::array<Wide, 2>& values,
                                const std::array<Wide, 2>& doubts = {}) const;
  [[nodiscard]] Verdict with_alternatives(Verdict verdict, const Outputs& got) const;
};

Verdict Reading::floating(const Reference& reference, Bits bits, Wide exact, Wide doubt) const {
  const Due due = {.exact = exact,
                   .doubt = doubt,
                   .allowed = contract.allowance(arguments, static_cast<double>(exact)),
                   .row_bound = contract.bound(),
                   .is_prescribed = is_prescribed(reference, exact),
                   .rounds_correctly = contract.rounds_correctly(),
                   .has_either_zero = zero_sign_is_open(reference),
                   .has_signalling_argument = has_signalling_nan()};
  const bool is_poison = subject.format.is_nan(bits) && (bits == poison(subject.outputs.back()) ||
                                                         bits == poison(subject.outputs.front()));
  return is_poison && !due.has_signalling_argument ? wrong(unwritten, due.allowed)
                                                   : contract.rules().judge(bits, due);
}

Verdict Reading::integer(const Reference& reference, Bits bits, Wide exact) const {
  Wide got = static_cast<std::int32_t>(bits);
  const bool open = std::isnan(exact) || contract.allowance(arguments, 0).kind == Kind::undefined;
  if (reference.shape == Shape::quotient) {
    // Only the sign and the low seven bits count.
    const bool same_sign = got == 0 || std::signbit(got) == std::signbit(exact);
    got = same_sign ? std::fmod(got, 128) : NAN;
  }
  if (bits == poison(Scalar::i32)) {
    return got == exact ? Verdict{} : wrong(unwritten);
  }
  return open || got == exact ? Verdict{} : wrong("the wrong integer");
}

Verdict Reading::outputs(const Outputs& got, const std::array<Wide, 2>& values,
                         const std::array<Wide, 2>& doubts) const {
  Verdict worst;
  for (std::size_t i = 0; i < subject.outputs.size(); ++i) {
    const Reference& reference = *subject.references[i];
    const bool is_floating = catalogue::is_floating(subject.outputs[i]);
    if (!is_floating && i > 0 && !std::isfinite(values[0]) &&
        contract.rules().excuses_result(values[0])) {
      continue;
    }
    const Verdict verdict = is_floating ? floating(reference, got[i], values[i], doubts[i])
                                        : integer(reference, got[i], values[i]);
    const double doubt = std::max(worst.doubt, verdict.doubt);
    if (i == 0 || verdict.is_worse_than(worst)) {
      worst = verdict;
    }
    worst.doubt = doubt;
  }
  return worst;
}

Verdict Reading::with_alternatives(Verdict verdict, const Outputs& got) const {
  const auto alternative = subject.reference().alternative;
  for (const bool flushed : {false, true}) {
    if (verdict.fails() && alternative != nullptr &&
        (!flushed || contract.rules().liberties().flush)) {
      const Verdict other = outputs(got, {alternative(arguments, flushed).wide()});
      verdict = other.fails() ? verdict : other;
    }
  }
  return verdict;
}

/// The best verdict over every way of reading the operands from `first` on as zeros.
Verdict best_with_zeros(const Reading& reading, std::size_t first, const Outputs& got,
                        Verdict best) {
  const Subject& subject = reading.subject;
  for (std::size_t i = first; i < subject.inputs.size(); ++i) {
    if (!subject.is_floating(i) || !reading.contract.rules().may_be_any_zero(reading.input[i])) {
      continue;
    }
    for (const Bits zero : {Bits{0}, subject.format.sign_bit()}) {
      Input input = reading.input;
      input[i] = zero;
      Sample sample(subject, input);
      const Reading flushed{subject, reading.contract, input, sample.arguments, true};
      const Verdict verdict = flushed.with_alternatives(flushed.outputs(got, sample.values), got);
      best = best_with_zeros(flushed, i + 1, got,
                             !verdict.fails() && best.is_worse_than(verdict) ? verdict : best);
    }
  }
  return best;
}

} // namespace

Bits poison(Scalar type) {
  constexpr Bits pattern = 0xa5a5a5a5a5a5a5a5;
  if (!catalogue::is_floating(type)) {
    return pattern >> 32;
  }
  const Format format = format_of(type);
  return format.infinity_bits() | (pattern & (format.quiet_bit() - 1));
}

Verdict judge(const Subject& subject, const Contract& contract, const Sample& sample,
              const Outputs& got) {
  const Reading reading{subject, contract, sample.input, sample.arguments};
  const Verdict verdict =
      reading.with_alternatives(reading.outputs(got, sample.values, sample.doubts), got);
  const bool explained = !verdict.fails() && verdict.error <= 1;
  return explained ? verdict : best_with_zeros(reading, 0, got, verdict);
}

} // namespace bif::conform::math
