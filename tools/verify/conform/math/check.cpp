#include "tools/verify/conform/math/check.h"

#include "tools/core/support/error.h"
#include "tools/verify/conform/math/inputs.h"
#include "tools/verify/conform/math/scorer.h"
#include "tools/verify/conform/math/sweep.h"
#include "tools/verify/conform/model.h"
#include "tools/verify/conform/values.h"

#include <fmt/format.h>

#include <algorithm>

namespace bif::conform::math {
namespace {

constexpr std::size_t samples_per_part = 1 << 20;
constexpr std::size_t samples_per_run = 1 << 15;
constexpr int search_rounds = 4;

bool is_swept(const Subject& subject, const Effort& effort) {
  return effort.exhaustive && subject.is_unary() && subject.format == f32;
}

bool has_few_inputs(const Subject& subject) {
  return subject.is_unary() && subject.format.has_few_values();
}

/// Runs every kernel of every row on the same inputs, so that each reference is computed once.
class Trial {
public:
  Trial(const catalogue::Function& function, std::span<Row> rows, const Effort& effort)
      : subject_(*rows.front().kernels.front().overload), effort_(effort), models_(rows.size()) {
    for (Row& row : rows) {
      scorers_.emplace_back(function, subject_, row, effort);
    }
  }

  void run_given_call();
  void run_samples(Random random);
  void run_all(Random random);

private:
  void run(std::span<const Input> inputs, std::size_t lane_count);
  void run(std::span<const Input> inputs) { run(inputs, Lanes::whole_calls(inputs.size())); }

  Subject subject_;
  const Effort& effort_;
  std::vector<Scorer> scorers_;
  std::vector<std::vector<device::ErrorModel>> models_; ///< For each row.
  std::uint64_t inputs_ = 0;
};

/// The first kernel's results are all judged; the others', only where they differ from those.
void run_kernels(std::span<const Kernel> kernels, Scorer& scorer, const device::ErrorModel& model,
                 std::span<Sample> samples, Lanes& first, Lanes& other) {
  for (const Kernel& kernel : kernels) {
    const bool is_first = &kernel == &kernels.front();
    Lanes& lanes = is_first ? first : other;
    kernel.batch->set_model(model);
    lanes.run(kernel);
    if (!is_first && lanes.same_outputs(first)) {
      continue;
    }
    for (std::size_t lane = 0; lane < samples.size(); ++lane) {
      if (is_first || lanes.outputs(lane) != first.outputs(lane)) {
        scorer.score(samples[lane], {lanes, kernel, model}, lane);
      }
    }
  }
}

void Trial::run(std::span<const Input> inputs, std::size_t lane_count) {
  Lanes first(subject_, lane_count);
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    first.set_input(lane, inputs[lane % inputs.size()]);
  }
  Lanes other = first;
  std::vector<Sample> samples;
  samples.reserve(inputs.size());
  for (std::size_t lane = 0; lane < inputs.size(); ++lane) {
    samples.emplace_back(subject_, first.input(lane));
  }
  for (std::size_t i = 0; i < scorers_.size(); ++i) {
    const Row& row = scorers_[i].row();
    if (models_[i].empty()) {
      const Kernel& kernel = row.kernels.front();
      const std::size_t calls = std::min<std::size_t>(lane_count / width_of(kernel), 8192);
      models_[i] = choose_models(row, effort_, calls, first.arrays(kernel));
    }
    for (const device::ErrorModel& model : models_[i]) {
      // The other overloads repeat the first one's arithmetic, so one setting is enough for them.
      const std::size_t count = &model == &models_[i].back() ? row.kernels.size() : 1;
      run_kernels(std::span(row.kernels).first(count), scorers_[i], model, samples, first, other);
    }
  }
  inputs_ += inputs.size();
}

void Trial::run_given_call() {
  const Kernel& kernel = scorers_.front().row().kernels.front();
  if (effort_.arguments.size() != subject_.inputs.size()) {
    throw Error("{} takes {} argument(s), not {}", kernel.overload->function->name,
                subject_.inputs.size(), effort_.arguments.size());
  }
  std::vector<Input> inputs(width_of(kernel));
  for (std::size_t i = 0; i < subject_.inputs.size(); ++i) {
    const std::size_t size = catalogue::size_of(subject_.inputs[i]);
    const std::vector<std::byte> lanes = parse_lanes(subject_.inputs[i], effort_.arguments[i]);
    if (lanes.size() != inputs.size() * size) {
      throw Error("'{}' does not have {} lane(s)", effort_.arguments[i], inputs.size());
    }
    for (std::size_t lane = 0; lane < inputs.size(); ++lane) {
      inputs[lane][i] = load_lane(lanes, size, lane);
    }
  }
  run(inputs, inputs.size());
}

void Trial::run_samples(Random random) {
  Inputs source(subject_, random);
  std::vector<Input> inputs = effort_.part == 0 ? source.fixed() : std::vector<Input>();
  std::size_t left = std::min(effort_.samples - effort_.part * samples_per_part, samples_per_part);
  if (has_few_inputs(subject_)) {
    left = 0;
  } else if (is_swept(subject_, effort_)) {
    left = samples_per_run;
  }
  const std::size_t neighbours = left == 0 ? 0 : std::max<std::size_t>(left / 128, 16);

  while (left > 0 || !inputs.empty()) {
    const std::vector<Input> more = source.random(std::min(left, samples_per_run));
    left -= more.size();
    inputs.insert(inputs.end(), more.begin(), more.end());
    source.shuffle(inputs);
    run(inputs);
    inputs.clear();
  }
  for (int round = 0; round < search_rounds; ++round, inputs.clear()) {
    for (const Scorer& scorer : scorers_) {
      if (scorer.hardest()) {
        std::ranges::copy(source.around(*scorer.hardest(), neighbours), std::back_inserter(inputs));
      }
    }
    if (!inputs.empty()) {
      run(inputs);
    }
  }
}

void Trial::run_all(Random random) {
  const bool swept = is_swept(subject_, effort_);
  // A sweep runs one kernel a row, and leaves the other widths and the prescribed values to this.
  if (!swept || effort_.part == 0) {
    run_samples(random);
  }
  if (swept) {
    sweep(subject_, scorers_, effort_);
    inputs_ = sweep_part_size;
  }
  for (Scorer& scorer : scorers_) {
    scorer.finish();
    scorer.row().result.inputs = inputs_;
    scorer.row().result.exhaustive = swept || has_few_inputs(subject_);
  }
}

} // namespace

void check(const catalogue::Function& function, std::span<Row> rows, const Effort& effort) {
  Trial trial(function, rows, effort);
  if (effort.arguments.empty()) {
    trial.run_all(Random(effort.seed, fmt::format("{} {}", function.name, effort.part)));
  } else {
    trial.run_given_call();
  }
}

std::size_t count_parts(const Subject& subject, const Effort& effort) {
  if (is_swept(subject, effort)) {
    return sweep_parts;
  }
  const std::size_t parts = (effort.samples + samples_per_part - 1) / samples_per_part;
  return has_few_inputs(subject) ? 1 : std::max<std::size_t>(parts, 1);
}

} // namespace bif::conform::math
