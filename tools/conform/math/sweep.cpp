// Each block of results is measured against a FloatTable in one vectorised loop. Only the lanes
// that come near the bound, or above the worst so far, go on to the judge.
#include "tools/conform/math/sweep.h"

#include "tools/conform/math/float_table.h"
#include "tools/conform/math/vectorised.h"
#include "tools/conform/model.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

namespace bif::conform::math {
namespace {

using Kind = Allowance::Kind;

constexpr std::size_t chunk_size = 1 << 18; ///< Inputs for one run of a kernel.
constexpr std::size_t block_size = 1 << 12;
constexpr std::uint64_t enough_failures = 1000; ///< In one part of one row.

/// The judge's rules for one block, in a form that vectorises. It may only overstate an error.
struct Gauge {
  double lowest_binade; ///< The unit is the ULP of a value's binade, kept between these two.
  double highest_binade;
  float flush_below;       ///< Smaller values may come back as zero.
  float ignore_above;      ///< Larger values are not judged, nor is NaN unless this is infinite.
  std::uint32_t zero_mask; ///< The bits of a zero that must be right.
  std::uint32_t poison;
};

/// Returns the largest of the errors.
BIF_VECTORISED float measure(const std::uint32_t* got, const double* exact, const Gauge gauge,
                             float* errors) {
  constexpr Bits exponent_mask = f64.infinity_bits();
  constexpr Bits inverse_ulp = Bits{2 * 1023 + 23} << 52;
  const auto lowest = std::bit_cast<std::int64_t>(gauge.lowest_binade);
  const auto highest = std::bit_cast<std::int64_t>(gauge.highest_binade);
  const bool is_precise = std::isinf(gauge.ignore_above);
  std::uint32_t largest = 0;
  for (std::size_t i = 0; i < block_size; ++i) {
    const auto value = std::bit_cast<float>(got[i]);
    const auto nearest = static_cast<float>(exact[i]);
    // A value that may lie under a power of two takes the smaller ULP.
    const auto binade =
        static_cast<std::int64_t>(std::bit_cast<Bits>(exact[i] * (1 - 0x1p-34)) & exponent_mask);
    const auto scale =
        std::bit_cast<double>(inverse_ulp - std::min(std::max(binade, lowest), highest));
    float error = static_cast<float>(std::fabs(value - exact[i]) * scale);

    const bool same = ((got[i] ^ std::bit_cast<std::uint32_t>(nearest)) & gauge.zero_mask) == 0;
    const bool is_zero = exact[i] == 0;
    const float size = std::fabs(nearest);
    const bool wrote_nan = std::isnan(value) && got[i] != gauge.poison;
    const bool excused = (same && is_zero) || (value == nearest && std::isinf(size)) ||
                         (std::isnan(size) && (wrote_nan || !is_precise)) ||
                         size > gauge.ignore_above ||
                         (value == 0 && !is_zero && size < gauge.flush_below);
    error = std::isnan(error) || (is_zero && is_precise) ? INFINITY : error;
    errors[i] = excused ? 0 : error;
    largest = std::max(largest, std::bit_cast<std::uint32_t>(errors[i]));
  }
  return std::bit_cast<float>(largest);
}

BIF_VECTORISED float compare_integers(const std::uint32_t* got, const double* exact,
                                      float* errors) {
  std::uint32_t largest = 0;
  for (std::size_t i = 0; i < block_size; ++i) {
    const bool right = static_cast<std::int32_t>(got[i]) == exact[i] || std::isnan(exact[i]);
    errors[i] = right ? 0 : INFINITY;
    largest = std::max(largest, std::bit_cast<std::uint32_t>(errors[i]));
  }
  return std::bit_cast<float>(largest);
}

BIF_VECTORISED void count_from(std::uint32_t first, std::uint32_t step, std::uint32_t* values,
                               std::uint32_t count) {
  for (std::uint32_t i = 0; i < count; ++i) {
    values[i] = first + i * step;
  }
}

Gauge make_gauge(const Contract& contract, const Allowance& allowed) {
  const bool absolute = allowed.kind == Kind::absolute;
  return {.lowest_binade = absolute ? 0x1p23 : std::max(0x1p-126, allowed.least_unit * 0x1p23),
          .highest_binade = absolute ? 0x1p23 : 0x1p127,
          .flush_below = contract.may_flush() ? FLT_MIN : 0,
          .ignore_above = contract.is_relaxed() ? FLT_MAX : INFINITY,
          .zero_mask = contract.is_relaxed() ? 0x7fffffffU : 0xffffffffU,
          .poison = static_cast<std::uint32_t>(poison(catalogue::Scalar::f32))};
}

class Sweep {
public:
  explicit Sweep(const Subject& subject)
      : subject_(subject), lanes_(subject, Lanes::whole_calls(chunk_size)) {
    for (std::size_t i = 0; i < subject.outputs.size(); ++i) {
      tables_.emplace_back(*subject.references[i]);
      exact_.emplace_back(chunk_size);
    }
  }

  std::vector<device::ErrorModel> models_for(const Row& row, const Effort& effort) {
    constexpr std::uint32_t calls = 8192;
    set_inputs(effort.part * sweep_part_size, sweep_part_size / calls - 1);
    return choose_models(row, effort, calls, lanes_.arrays(row.kernels.front()));
  }

  void prepare(std::uint32_t first) {
    set_inputs(first, 1);
    for (std::size_t i = 0; i < tables_.size(); ++i) {
      tables_[i].fill(first, exact_[i]);
    }
  }

  void run(Scorer& scorer, const device::ErrorModel& model) {
    const Kernel& kernel = scorer.row().kernels.front();
    kernel.batch->set_model(model);
    lanes_.run(kernel);
    for (std::size_t output = 0; output < tables_.size(); ++output) {
      cleared_ = 0;
      for (std::size_t start = 0; start < chunk_size; start += block_size) {
        if (scorer.row().result.failures < enough_failures) {
          judge_block(scorer, {lanes_, kernel, model}, output, start);
        }
      }
    }
  }

private:
  void set_inputs(std::uint32_t first, std::uint32_t step) {
    count_from(first, step, lanes_.input_array<std::uint32_t>(0).data(), lanes_.size());
  }

  [[nodiscard]] Allowance allowance(const Scorer& scorer, std::size_t output,
                                    std::size_t lane) const {
    const double exact = exact_[output][lane];
    return scorer.contract().allowance(subject_.decode(lanes_.input(lane)),
                                       std::fabs(exact) <= FLT_MAX ? exact : 1);
  }

  void judge_lane(Scorer& scorer, const Attempt& attempt, std::size_t lane) const {
    Sample sample(subject_, lanes_.input(lane));
    scorer.score(sample, attempt, lane);
  }

  void judge_block(Scorer& scorer, const Attempt& attempt, std::size_t output, std::size_t start);

  const Subject& subject_;
  Lanes lanes_;
  std::vector<FloatTable> tables_;
  std::vector<std::vector<double>> exact_;
  std::array<float, block_size> errors_ = {};
  /// The largest measured error in this chunk that the judge has seen. It can exceed the true one.
  double cleared_ = 0;
};

void Sweep::judge_block(Scorer& scorer, const Attempt& attempt, std::size_t output,
                        std::size_t start) {
  Allowance allowed = allowance(scorer, output, start);
  const Allowance at_end = allowance(scorer, output, start + block_size - 1);
  if (allowed.kind != at_end.kind) {
    for (std::size_t lane = start; lane < start + block_size; ++lane) {
      judge_lane(scorer, attempt, lane);
    }
    return;
  }
  if (allowed.kind == Kind::undefined) {
    return;
  }
  allowed.bound = std::min(allowed.bound, at_end.bound);

  const std::uint32_t* got = &lanes_.output_array<std::uint32_t>(output)[start];
  const double* exact = &exact_[output][start];
  const double largest =
      catalogue::is_floating(subject_.outputs[output])
          ? measure(got, exact, make_gauge(scorer.contract(), allowed), errors_.data())
          : compare_integers(got, exact, errors_.data());

  const double margin = FloatTable::margin * (allowed.kind == Kind::ulp ? 1 : 0x1p-23);
  const double limit = std::min<double>(allowed.bound, FLT_MAX) * (1 - 0x1p-20) - margin;
  const auto threshold = [&] {
    return std::min(limit, std::max(scorer.worst(allowed.kind), cleared_) + margin);
  };
  if (largest <= limit) {
    scorer.plot(profile_bucket(subject_.decode(lanes_.input(start)).x), largest, allowed);
  }
  if (largest <= threshold()) {
    return;
  }

  // The worst goes first, which lifts the threshold over most of the others.
  const std::size_t worst = std::ranges::find(errors_, largest) - errors_.begin();
  judge_lane(scorer, attempt, start + worst);
  cleared_ = largest <= limit ? largest : cleared_;
  std::size_t last = worst;
  for (std::size_t i = 0; largest > limit && i < block_size; ++i) {
    const bool repeats =
        got[i] == got[last] && std::fabs(exact[i] - exact[last]) <= 0x1p-36 * std::fabs(exact[i]);
    if (errors_[i] > threshold() && !repeats && i != worst) {
      judge_lane(scorer, attempt, start + i);
      last = i;
    }
  }
}

} // namespace

void sweep(const Subject& subject, std::span<Scorer> scorers, const Effort& effort) {
  Sweep state(subject);
  std::vector<std::vector<device::ErrorModel>> models;
  for (const Scorer& scorer : scorers) {
    models.push_back(state.models_for(scorer.row(), effort));
  }
  for (std::uint64_t offset = 0; offset < sweep_part_size; offset += chunk_size) {
    state.prepare(effort.part * sweep_part_size + offset);
    for (std::size_t i = 0; i < scorers.size(); ++i) {
      for (const device::ErrorModel& model : models[i]) {
        state.run(scorers[i], model);
      }
    }
  }
}

} // namespace bif::conform::math
