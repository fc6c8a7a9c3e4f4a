#include "tools/verify/conform/calls/check.h"

#include "tools/core/support/error.h"
#include "tools/device/window.h"
#include "tools/verify/conform/calls/method.h"
#include "tools/verify/conform/model.h"
#include "tools/verify/conform/profile.h"
#include "tools/verify/conform/values.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace bif::conform::calls {
namespace {

using catalogue::Overload;
using catalogue::Scalar;
using catalogue::Type;
using Bytes = std::vector<std::byte>;

/// What results are filled with before a call, so that an unwritten one shows.
constexpr std::byte unwritten{0xa5};
/// An overload's inputs are all held at once.
constexpr std::size_t most_samples = 1 << 18;
/// The least that OpenCL lets a constant array hold.
constexpr std::size_t constant_capacity = 1 << 16;

Method method_for(const catalogue::Function& function) {
  switch (function.group) {
  case catalogue::Group::integer:
    return integer_method(function);
  case catalogue::Group::relational:
    return relational_method(function);
  case catalogue::Group::memory:
    return memory_method(function);
  default:
    return real_method(function);
  }
}

/// The lanes that one call has in a parameter's column.
std::size_t lanes_of(const Overload& overload, std::size_t parameter) {
  const Type type = overload.parameters[parameter];
  return type.pointer ? device::window_of(overload).lanes : type.width;
}

Bytes pack(Scalar type, Lanes lanes) {
  const std::size_t size = catalogue::size_of(type);
  Bytes bytes(lanes.size() * size);
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    store_lane(bytes, size, lane, lanes[lane]);
  }
  return bytes;
}

Column unpack(Scalar type, const Bytes& bytes) {
  const std::size_t size = catalogue::size_of(type);
  Column lanes(bytes.size() / size);
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    lanes[lane] = load_lane(bytes, size, lane);
  }
  return lanes;
}

Columns parse_call(const Overload& overload, const std::vector<std::string>& arguments) {
  if (arguments.size() != overload.parameters.size()) {
    throw Error("{} takes {} argument(s), not {}", overload.function->name,
                overload.parameters.size(), arguments.size());
  }
  Columns columns;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Scalar type = overload.parameters[i].scalar;
    columns.push_back(unpack(type, parse_lanes(type, arguments[i])));
    if (columns.back().size() != lanes_of(overload, i)) {
      throw Error("'{}' does not have {} lane(s)", arguments[i], lanes_of(overload, i));
    }
  }
  if (overload.function->group == catalogue::Group::memory) {
    require_within_window(overload, columns);
  }
  return columns;
}

/// A bit for each lane of an argument that excuses any result.
std::uint32_t excusing_lanes(const Outcome& outcome, std::size_t argument) {
  const Scalar type = outcome.overload.parameters[argument].scalar;
  const Lanes lanes = outcome.arguments[argument];
  const Format format = format_of(type);
  const Rules rules = outcome.rules(type);
  std::uint32_t found = 0;
  for (std::size_t lane = 0; catalogue::is_floating(type) && lane < lanes.size(); ++lane) {
    found |= rules.excuses_argument(format.decode(lanes[lane])) ? 1U << lane : 0;
  }
  return found;
}

/// Runs one overload on its inputs, and records every call in its row.
class Trial {
public:
  Trial(const Method& method, Row& row, const Kernel& kernel, Columns columns, double bound)
      : method_(method), row_(row), kernel_(kernel), overload_(*kernel.overload),
        columns_(std::move(columns)), bound_(bound) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      lanes_.push_back(lanes_of(overload_, i));
      if (overload_.parameters[i].pointer) {
        window_ = i;
      }
    }
  }

  [[nodiscard]] std::size_t calls() const { return columns_[0].size() / lanes_[0]; }

  void run(const Effort& effort) {
    std::size_t share = 1 << 14;
    if (window_ && overload_.parameters[*window_].pointer == catalogue::Space::constant) {
      share = constant_capacity / device::array_size(overload_, *window_, 1);
    }
    for (std::size_t first = 0; first < calls(); first += share) {
      run(first, std::min(share, calls() - first), effort);
    }
  }

private:
  [[nodiscard]] bool has_result() const { return overload_.result.scalar != Scalar::none; }

  [[nodiscard]] Scalar output_type() const {
    return has_result() ? overload_.result.scalar : overload_.parameters[*window_].scalar;
  }

  [[nodiscard]] Lanes argument(std::size_t i, std::size_t first, std::size_t count = 1) const {
    return Lanes(columns_[i]).subspan(first * lanes_[i], count * lanes_[i]);
  }

  void run(std::size_t first, std::size_t count, const Effort& effort) {
    std::vector<Bytes> bytes;
    bytes.reserve(columns_.size());
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      bytes.push_back(pack(overload_.parameters[i].scalar, argument(i, first, count)));
    }
    const std::vector<std::span<std::byte>> arrays(bytes.begin(), bytes.end());
    const Row alone = {.result = {}, .kernels = {kernel_}};
    for (const device::ErrorModel& model : choose_models(alone, effort, count, arrays)) {
      const std::size_t lanes = has_result() ? count * overload_.result.width : 0;
      Bytes result(lanes * catalogue::size_of(output_type()), unwritten);
      kernel_.batch->set_model(model);
      kernel_.run(count, arrays, result);
      const Column got = unpack(output_type(), has_result() ? result : bytes[*window_]);
      const std::size_t each = got.size() / count;
      for (std::size_t call = 0; call < count; ++call) {
        judge(first + call, Lanes(got).subspan(call * each, each), model);
      }
    }
  }

  void judge(std::size_t call, Lanes got, const device::ErrorModel& model) {
    Outcome outcome = {overload_, bound_, row_.liberties};
    outcome.got = got;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      outcome.arguments[i] = argument(i, call);
      if (i != window_) {
        outcome.undefined_lanes |= excusing_lanes(outcome, i);
      }
    }
    // In these groups, a lane of the result need not come from the same lane of the arguments.
    const catalogue::Group group = overload_.function->group;
    const bool mixes_lanes =
        group == catalogue::Group::geometric || group == catalogue::Group::memory;
    const bool is_defined = !mixes_lanes || outcome.undefined_lanes == 0;
    if (!is_defined) {
      outcome.undefined_lanes = (1U << (has_result() ? overload_.result.width : lanes_[0])) - 1;
    }
    expected_.assign(got.begin(), got.end());
    const CallVerdict verdict = is_defined ? method_.judge(outcome, expected_) : CallVerdict{};
    row_.result.record(verdict.error, verdict.fault != nullptr,
                       [&] { return describe(outcome, verdict, model); });
    if (bound_ > catalogue::correctly_rounded && std::isfinite(verdict.error) &&
        is_floating(overload_.parameters[0].scalar)) {
      plot(outcome, verdict);
    }
  }

  /// Against the first argument of the lane that erred most.
  void plot(const Outcome& outcome, const CallVerdict& verdict) {
    const Format format = format_of(overload_.parameters[0].scalar);
    if (const int bucket = profile_bucket(format.decode(outcome.arguments[0][verdict.lane]))) {
      float& largest = row_.result.profile[bucket];
      largest = std::max(largest, profile_height(verdict.error));
    }
  }

  [[nodiscard]] Call describe(const Outcome& outcome, const CallVerdict& verdict,
                              const device::ErrorModel& model) const {
    const auto text = [](Scalar type, Lanes lanes) { return to_text(type, pack(type, lanes)); };
    Call call;
    call.symbol = overload_.symbol;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      call.arguments.push_back(text(overload_.parameters[i].scalar, outcome.arguments[i]));
    }
    call.got = text(output_type(), outcome.got);
    Column expected(outcome.got.begin(), outcome.got.end());
    const CallVerdict plain =
        method_.judge({overload_, bound_, {}, outcome.arguments, outcome.got}, expected);
    call.expected = text(output_type(), verdict.fault == nullptr ? expected : expected_);
    call.unjudged_lanes = std::popcount(outcome.undefined_lanes | verdict.undefined_lanes);
    if (plain.undefined_lanes == 0) {
      call.plain_error = plain.error;
    }
    call.lane = verdict.lane;
    call.reason = verdict.fault == nullptr ? "" : verdict.fault;
    call.model = row_.is_modelled ? to_text(model) : "";
    return call;
  }

  const Method& method_;
  Row& row_;
  const Kernel& kernel_;
  const Overload& overload_;
  Columns columns_;
  double bound_;
  std::vector<std::size_t> lanes_;    ///< For each column.
  std::optional<std::size_t> window_; ///< The pointer among the parameters.
  Column expected_;
};

double bound_of(const Method& method, const Overload& overload, const Effort& effort) {
  return effort.max_ulp.value_or(method.unit.empty() ? max_error(overload)
                                                     : stated_error(overload));
}

/// `3 max^2 epsilon`, or if the bound grows with the width, `(2n - 1) max^2 epsilon`.
std::string contract_in(std::string_view unit, const catalogue::Function& function, Scalar type) {
  const double bound = function.stated_bounds[type];
  const double per_lane = function.bounds_per_lane[type];
  return per_lane == 0 ? fmt::format("{} {}", bound, unit)
                       : fmt::format("({}n {} {}) {}", per_lane, bound < 0 ? '-' : '+',
                                     std::fabs(bound), unit);
}

void check_row(const Method& method, Row& row, const Effort& effort) {
  std::vector<double> bounds;
  for (const Kernel& kernel : row.kernels) {
    const Overload& overload = *kernel.overload;
    Random random(effort.seed, overload.symbol);
    // Most vector forms are wrappers, whose faults any few inputs show.
    const bool is_first = &kernel == &row.kernels.front();
    const bool is_geometric = overload.function->group == catalogue::Group::geometric;
    const Draw draw = {overload, random,
                       std::min(effort.samples, most_samples) / (is_first       ? 1
                                                                 : is_geometric ? 2
                                                                                : 8),
                       is_first};
    bounds.push_back(bound_of(method, overload, effort));
    Trial trial(method, row, kernel,
                effort.arguments.empty() ? method.inputs(draw)
                                         : parse_call(overload, effort.arguments),
                bounds.back());
    trial.run(effort);
    row.result.inputs = std::max<std::uint64_t>(row.result.inputs, trial.calls());
  }
  const auto [least, greatest] = std::ranges::minmax(bounds);
  row.result.bound = greatest;
  if (!method.unit.empty()) {
    row.result.contract =
        contract_in(method.unit, *row.kernels.front().overload->function, row.result.type);
  } else if (least != greatest) {
    row.result.contract = "at the greatest width, and less at the others";
  }
}

} // namespace

void check(const catalogue::Function& function, std::span<Row> rows, const Effort& effort) {
  const Method method = method_for(function);
  for (Row& row : rows) {
    check_row(method, row, effort);
  }
}

} // namespace bif::conform::calls
