// Each block of results is measured against a FloatTable in one vectorised loop. Only the lanes
// that come near the bound, or above the worst so far, go on to the judge.
#include "tools/verify/conform/math/sweep.h"

#include "tools/verify/conform/math/float_table.h"
#include "tools/verify/conform/math/gauge.h"
#include "tools/verify/conform/math/vectorised.h"
#include "tools/verify/conform/model.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

namespace bif::conform::math {
namespace {

using Kind = Allowance::Kind;

constexpr std::size_t chunk_size = 1 << 18; ///< Inputs for one run of a kernel.
constexpr std::size_t block_size = 1 << 12;
constexpr std::uint64_t enough_failures = 1000; ///< To count, in one part of one row.

BIF_VECTORISED void count_from(std::uint32_t first, std::uint32_t step, std::uint32_t* values,
                               std::uint32_t count) {
  for (std::uint32_t i = 0; i < count; ++i) {
    values[i] = first + i * step;
  }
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
    const Gauge gauge(scorer.contract().rules());
    for (std::size_t output = 0; output < tables_.size(); ++output) {
      cleared_ = 0;
      for (std::size_t start = 0; start < chunk_size; start += block_size) {
        judge_block(scorer, {lanes_, kernel, model}, gauge, output, start);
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

  /// The largest error. If that is over `threshold`, errors_ holds each lane's. A block whose lanes
  /// are all alike is cut down to one.
  double measure(Block& block, std::size_t output, const Gauge& gauge, double threshold) {
    if (!catalogue::is_floating(subject_.outputs[output])) {
      return measure_integers(block, errors_.data());
    }
    if (std::isnormal(block.exact[0])) {
      if (const double largest = gauge.bound_largest(block); largest <= threshold) {
        return largest;
      }
    } else if (block.is_uniform()) {
      block.size = 1;
    }
    return gauge.measure(block, errors_.data());
  }

  void judge_block(Scorer& scorer, const Attempt& attempt, const Gauge& gauge, std::size_t output,
                   std::size_t start);
  void seek_worst(Scorer& scorer, const Attempt& attempt, const Block& block, std::size_t start,
                  Kind kind, double limit) const;

  const Subject& subject_;
  Lanes lanes_;
  std::vector<FloatTable> tables_;
  std::vector<std::vector<double>> exact_;
  std::array<float, block_size> errors_ = {};
  /// The largest measured error in this chunk that the judge has seen. It can exceed the true one.
  double cleared_ = 0;
};

void Sweep::judge_block(Scorer& scorer, const Attempt& attempt, const Gauge& gauge,
                        std::size_t output, std::size_t start) {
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

  const double margin = FloatTable::margin * (allowed.kind == Kind::ulp ? 1 : 0x1p-23);
  const double limit = std::min<double>(allowed.bound, FLT_MAX) * (1 - 0x1p-20) - margin;
  const double record = std::max({scorer.worst(allowed.kind), cleared_, 0.0});
  const double threshold = std::min(limit, record + margin);

  Block block{&lanes_.output_array<std::uint32_t>(output)[start], &exact_[output][start],
              block_size};
  const double largest =
      measure(block, output, gauge.for_block(allowed, lanes_.input(start)[0]), threshold);
  if (largest <= limit) {
    scorer.plot(profile_bucket(subject_.decode(lanes_.input(start)).x), largest, allowed);
  }
  if (largest <= threshold) {
    return;
  }

  // If the worst is within the bound, so are the others.
  Result& result = scorer.row().result;
  const std::uint64_t earlier_failures = result.failures;
  const std::size_t worst = std::ranges::find(errors_, largest) - errors_.begin();
  judge_lane(scorer, attempt, start + worst);
  if (largest <= limit) {
    cleared_ = largest;
    return;
  }
  if (result.failures >= enough_failures) {
    result.has_uncounted_failures = true;
    seek_worst(scorer, attempt, block, start, allowed.kind, limit);
    return;
  }
  bool has_repeats = block.size < block_size;
  for (std::size_t i = 0, last = worst; i < block.size; ++i) {
    const double step = std::fabs(block.exact[i] - block.exact[last]);
    const bool repeats =
        block.got[i] == block.got[last] && step < 0x1p-36 * std::fabs(block.exact[i]);
    if (errors_[i] > std::min(limit, std::max(record, scorer.worst(allowed.kind)) + margin) &&
        i != worst) {
      has_repeats |= repeats;
      if (!repeats) {
        judge_lane(scorer, attempt, start + i);
        last = i;
      }
    }
  }
  result.has_uncounted_failures |= has_repeats && result.failures > earlier_failures;
}

/// Judges only the lanes that may be the row's worst failure in ULP, the likeliest first.
void Sweep::seek_worst(Scorer& scorer, const Attempt& attempt, const Block& block,
                       std::size_t start, Kind kind, double limit) const {
  const auto to_beat = [&] { return scorer.worst(Kind::ulp) * (1 + 0x1p-22) + FloatTable::margin; };
  const double least = to_beat();
  std::vector<std::pair<double, std::size_t>> suspects;
  for (std::size_t i = 0; i < block.size && least < unbounded; ++i) {
    double ulps = errors_[i];
    // The gauge gives no ULP for an absolute bound, and infinity for some finite errors.
    if (ulps > limit && (kind == Kind::absolute || std::isinf(ulps))) {
      const auto got = std::bit_cast<float>(block.got[i]);
      const double error = f32.ulp_error(got, block.exact[i]);
      ulps =
          error > 0 ? error : unbounded; // The right value fails only by its sign or its payload.
    }
    if (errors_[i] > limit && ulps > least) {
      suspects.emplace_back(ulps, i);
    }
  }
  std::ranges::sort(suspects, std::greater());
  for (const auto& [ulps, i] : suspects) {
    if (ulps > to_beat()) {
      judge_lane(scorer, attempt, start + i);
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
