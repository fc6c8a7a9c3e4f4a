#include "tools/verify/conform/math/scorer.h"

#include "tools/verify/conform/model.h"
#include "tools/verify/conform/values.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bif::conform::math {
namespace {

using Kind = Allowance::Kind;

double share_of_bound(double error, const Allowance& allowed) {
  return allowed.bound > 0 && allowed.bound < unbounded ? error / allowed.bound : 0;
}

std::string rounded_text(catalogue::Scalar type, Wide value) {
  if (catalogue::is_floating(type)) {
    return to_text(type, format_of(type).encode(std::isnan(value) ? NAN : value));
  }
  return std::isnan(value) ? "any" : fmt::to_string(static_cast<std::int64_t>(value));
}

std::string lane_text(const Subject& subject, const Input& input) {
  std::string text;
  for (std::size_t i = 0; i < subject.inputs.size(); ++i) {
    text += (i == 0 ? "" : " ") + to_text(subject.inputs[i], input[i]);
  }
  return text;
}

std::string decimal_text(const Real& value) {
  std::array<char, 64> text = {};
  mpfr_snprintf(text.data(), text.size(), "%.25Rg", static_cast<mpfr_srcptr>(value));
  return text.data();
}

} // namespace

Scorer::Scorer(const catalogue::Function& function, const Subject& subject, Row& row,
               const Effort& effort)
    : subject_(subject), row_(row), contract_(function, row, effort.max_ulp), profile_() {
  profile_.fill(-1);
  // An exact function is judged as one that rounds correctly, but keeps its bound of 0.
  if (row.result.bound != 0 || !contract_.rounds_correctly()) {
    row.result.bound = contract_.bound();
  }
  row.result.contract = contract_.words();
}

double Scorer::worst(Kind kind) const {
  const Result& result = row_.result;
  if (kind == Kind::absolute) {
    return result.absolute_error.value_or(-1);
  }
  return result.worst ? result.worst->error : -1;
}

bool Scorer::needs_mpfr(const Verdict& verdict) const {
  const Kind kind = verdict.allowed.kind;
  const double most = verdict.error + verdict.doubt;
  if (verdict.fails()) {
    const bool surely = verdict.error - verdict.doubt > verdict.allowed.bound;
    return !surely || row_.result.is_worse(verdict.error, true);
  }
  // A doubt of a fiftieth of an ULP is left in the worst error, though not in the verdict.
  const bool slight = kind == Kind::ulp && verdict.doubt < 0.02;
  const bool is_near_bound = most >= verdict.allowed.bound && !verdict.passes_by_value;
  return kind != Kind::undefined &&
         (is_near_bound || (slight ? verdict.error : most) > worst(kind));
}

void Scorer::score(Sample& sample, const Attempt& attempt, std::size_t lane) {
  const Outputs got = attempt.lanes.outputs(lane);
  Verdict verdict = judge(subject_, contract_, sample, got);
  if (!sample.is_settled() && needs_mpfr(verdict)) {
    sample.settle(subject_);
    verdict = judge(subject_, contract_, sample, got);
  }

  Result& result = row_.result;
  double ulps = verdict.error;
  if (verdict.allowed.kind == Kind::absolute) {
    ulps = verdict.fails() ? static_cast<double>(ulps / subject_.format.ulp(sample.values[0])) : 0;
    if (verdict.error > worst(Kind::absolute)) {
      result.absolute_error = verdict.error;
      result.absolute_input = lane_text(subject_, sample.input);
    }
  }
  result.record(ulps, verdict.fails(), [&] { return describe(attempt, lane, verdict); });

  if (verdict.allowed.kind != Kind::undefined) {
    plot(sample.bucket, verdict.error, verdict.allowed);
  }
  const double share =
      contract_.words().empty() ? verdict.error : share_of_bound(verdict.error, verdict.allowed);
  if (share > hardest_share_) {
    hardest_share_ = share;
    hardest_ = sample.input;
  }
}

void Scorer::plot(int bucket, double error, const Allowance& allowed) {
  float& height = profile_[bucket + 2 * profile_centre];
  const double value = contract_.words().empty() ? error : share_of_bound(error, allowed);
  height = std::max(height, profile_height(value));
}

void Scorer::finish() {
  for (int bucket = -2 * profile_centre; bucket < 2 * profile_centre; ++bucket) {
    if (const float height = profile_[bucket + 2 * profile_centre]; bucket != 0 && height >= 0) {
      row_.result.profile[bucket] = height;
    }
  }
}

Call Scorer::describe(const Attempt& attempt, std::size_t lane, const Verdict& verdict) const {
  const std::size_t width = width_of(attempt.kernel);
  std::vector<std::vector<std::string>> arguments(subject_.inputs.size());
  std::vector<std::vector<std::string>> got(subject_.outputs.size());
  auto expected = got;
  auto exact = got;
  std::size_t unjudged_lanes = 0;
  double plain_error = 0;
  for (std::size_t each = lane - lane % width; arguments[0].size() < width; ++each) {
    const Input input = attempt.lanes.input(each);
    const Arguments values = subject_.decode(input);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      arguments[i].push_back(to_text(subject_.inputs[i], input[i]));
    }
    bool is_judged = true;
    for (std::size_t i = 0; i < got.size(); ++i) {
      const Real value = subject_.references[i]->exact(values);
      if (catalogue::is_floating(subject_.outputs[i])) {
        const double result = subject_.format.decode(attempt.lanes.outputs(each)[i]);
        plain_error = std::max(plain_error, subject_.format.ulp_error(result, value.wide()));
        is_judged &= contract_.allowance(values, value.to_double()).kind != Kind::undefined;
      } else if (contract_.allowance(values, 0).kind == Kind::undefined) {
        is_judged = false;
        const auto result = static_cast<std::int32_t>(attempt.lanes.outputs(each)[i]);
        plain_error = result == value.wide() ? plain_error : unbounded;
      }
      got[i].push_back(to_text(subject_.outputs[i], attempt.lanes.outputs(each)[i]));
      expected[i].push_back(rounded_text(subject_.outputs[i], value.wide()));
      exact[i].push_back(decimal_text(value));
    }
    unjudged_lanes += is_judged ? 0 : 1;
  }
  const auto joined = [](const std::vector<std::vector<std::string>>& values) {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const auto& lanes : values) {
      texts.push_back(fmt::to_string(fmt::join(lanes, ",")));
    }
    return texts;
  };
  const auto spaced = [&](const auto& values) {
    return fmt::to_string(fmt::join(joined(values), " "));
  };
  return {.symbol = std::string(attempt.kernel.overload->symbol),
          .arguments = joined(arguments),
          .got = spaced(got),
          .expected = spaced(expected),
          .exact = spaced(exact),
          .lane = lane % width,
          .reason = verdict.fails() ? verdict.fault : "",
          .model = row_.is_modelled ? to_text(attempt.model) : "",
          .unjudged_lanes = unjudged_lanes,
          .plain_error = plain_error};
}

} // namespace bif::conform::math
