#include "tools/verify/measure/cost_report.h"

#include "tools/core/build_options.h"
#include "tools/verify/measure/selection.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace bif::measure {
namespace {

using Costs = std::span<const Cost>;
using Row = std::vector<Cell>;

/// One of the figures by which builtins are compared.
struct Measure {
  std::string_view name;
  std::optional<Inputs> inputs = {}; ///< None for the code size.
  bool is_weighted = false;

  [[nodiscard]] bool applies_to(const Cost& cost) const {
    return !inputs || cost.ours.executed.contains(*inputs);
  }

  [[nodiscard]] double of(const Counts& counts) const {
    if (!inputs) {
      return counts.size.instructions;
    }
    const Executed& executed = counts.executed.at(*inputs);
    return in_hundredths(is_weighted ? executed.weighted() : executed.total());
  }

  /// A builtin that folds into its neighbours still counts as one, so that ratios exist.
  [[nodiscard]] double at_least_one(const Counts& counts) const {
    return std::max(1.0, of(counts));
  }
  [[nodiscard]] double ratio(const Counts& above, const Counts& below) const {
    return at_least_one(above) / at_least_one(below);
  }
  [[nodiscard]] Cell lead(const Cost& cost) const {
    return cost.driver ? Cell(ratio(*cost.driver, cost.ours)) : Cell();
  }
};

constexpr Measure ordinary = {"ordinary", Inputs::ordinary};
constexpr Measure size = {"code size"};
constexpr Measure measures[] = {ordinary,
                                {"ordinary, weighted", Inputs::ordinary, true},
                                {"wide", Inputs::wide},
                                {"wide, weighted", Inputs::wide, true},
                                size};

std::string tier_note(const Cost& cost, const Measure& measure) {
  if (cost.same_as_la) {
    return "same as la";
  }
  return cost.la ? fmt::format("{:.0f}% of la", 100 * measure.ratio(cost.ours, *cost.la)) : "";
}

Row& add_row(Table& table, const Cost& cost) {
  const catalogue::Type subject = subject_of(*cost.overload);
  return table.rows.emplace_back(Row{text(cost.overload->function->name),
                                     text(name(subject.scalar)), subject.width,
                                     text(name_of(cost.overload->accuracy)), cost.gpu});
}

void add_executed(Table& table, const Cost& cost, Inputs inputs) {
  const Measure plain = {"", inputs};
  const Measure weighted = {"", inputs, true};
  const auto both = [&](auto figure) {
    return Sides{figure(cost.ours),
                 cost.driver ? std::optional(figure(*cost.driver)) : std::nullopt};
  };
  Row& row = add_row(table, cost);
  row.insert(row.end(), {text(name_of(inputs)), plain.of(cost.ours),
                         cost.driver ? Cell(plain.of(*cost.driver)) : Cell(), plain.lead(cost),
                         both([&](const Counts& counts) { return weighted.of(counts); }),
                         weighted.lead(cost)});
  for (std::size_t pipe = 0; pipe < xe::pipes; ++pipe) {
    row.emplace_back(both([&](const Counts& counts) {
      return in_hundredths(counts.executed.at(inputs).by_pipe.at(pipe));
    }));
  }
  row.emplace_back(tier_note(cost, plain));
}

Table executed_table(Costs costs) {
  Table table = {"executed",
                 {"function", "type", "width", "tier", "gpu", "inputs", "ours", "driver",
                  "driver/ours", "weighted", "weighted driver/ours"}};
  table.columns.insert(table.columns.end(), pipe_names.begin(), pipe_names.end());
  table.columns.emplace_back("note");
  for (const Cost& cost : costs) {
    for (const auto& [inputs, executed] : cost.ours.executed) {
      add_executed(table, cost, inputs);
    }
  }
  return table;
}

Table size_table(Costs costs) {
  Table table = {"code size",
                 {"function", "type", "width", "tier", "gpu", "code size", "driver", "driver/ours",
                  "branches", "messages", "doubles", "math", "registers", "note"}};
  for (const Cost& cost : costs) {
    const CodeSize& ours = cost.ours.size;
    Row& row = add_row(table, cost);
    row.insert(
        row.end(),
        {ours.instructions, cost.driver ? Cell(cost.driver->size.instructions) : Cell(),
         size.lead(cost), ours.branches, ours.messages, ours.doubles, ours.transcendental,
         ours.registers,
         ours.spilled_bytes + ours.private_bytes > 0
             ? fmt::format("{} bytes spilled, {} private", ours.spilled_bytes, ours.private_bytes)
             : tier_note(cost, size)});
  }
  return table;
}

/// Our figure of some functions, each beside another figure.
class Mean {
public:
  void add(const Cost& cost, const Counts& other, const Measure& measure) {
    functions_.push_back(cost.overload->function->name);
    ours_.push_back(measure.at_least_one(cost.ours));
    others_.push_back(measure.at_least_one(other));
    shares_.push_back(ours_.back() / others_.back());
  }

  [[nodiscard]] std::int64_t count() const { return std::ssize(functions_); }
  [[nodiscard]] double ours() const { return geometric_mean(ours_); }
  [[nodiscard]] double others() const { return geometric_mean(others_); }
  /// A share is our figure over the other, so the worst function has the largest.
  [[nodiscard]] double share() const { return geometric_mean(shares_); }
  [[nodiscard]] double worst_share() const { return std::ranges::max(shares_); }
  [[nodiscard]] Cell worst() const {
    return text(functions_.at(std::ranges::max_element(shares_) - shares_.begin()));
  }
  [[nodiscard]] std::int64_t behind() const {
    return std::ranges::count_if(shares_, [](double share) { return share > 1; });
  }

private:
  std::vector<std::string_view> functions_;
  std::vector<double> ours_;
  std::vector<double> others_;
  std::vector<double> shares_;
};

Mean la_beside_driver(Costs costs, const Measure& measure) {
  Mean mean;
  for (const Cost& cost : costs) {
    if (measure.applies_to(cost) && cost.driver && cost.overload->accuracy == Accuracy::la) {
      mean.add(cost, *cost.driver, measure);
    }
  }
  return mean;
}

Mean ep_beside_la(Costs costs, const Measure& measure) {
  Mean mean;
  for (const Cost& cost : costs) {
    if (measure.applies_to(cost) && cost.overload->accuracy == Accuracy::ep && !cost.same_as_la) {
      mean.add(cost, *cost.la, measure);
    }
  }
  return mean;
}

struct MeanTables {
  Table ep = {
      "ep means",
      {"mean of", "type", "width", "gpu", "count", "functions", "ep/la", "worst", "worst ep/la"}};
  Table la = {"means",
              {"mean of", "type", "width", "gpu", "count", "functions", "ours", "driver",
               "driver/ours", "worst", "worst driver/ours", "behind"}};

  void add(std::string_view scope, Costs costs) {
    const catalogue::Type subject = subject_of(*costs.front().overload);
    for (const Measure& measure : measures) {
      const auto add_mean = [&](Table& table, const Row& figures) {
        Row& row =
            table.rows.emplace_back(Row{text(scope), text(name(subject.scalar)), subject.width,
                                        costs.front().gpu, text(measure.name)});
        row.insert(row.end(), figures.begin(), figures.end());
      };
      if (const Mean mean = ep_beside_la(costs, measure); mean.count() > 0) {
        add_mean(ep, {mean.count(), mean.share(), mean.worst(), mean.worst_share()});
      }
      if (const Mean mean = la_beside_driver(costs, measure); mean.count() > 0) {
        add_mean(la, {mean.count(), mean.ours(), mean.others(), 1 / mean.share(), mean.worst(),
                      1 / mean.worst_share(), mean.behind()});
      }
    }
  }
};

/// `driver_is_relaxed` says that the driver's options choose its relaxed builtins.
MeanTables mean_tables(Costs costs, bool driver_is_relaxed) {
  std::map<std::tuple<std::string, catalogue::Scalar, int>, std::vector<Cost>> groups;
  for (const Cost& cost : costs) {
    const catalogue::Type subject = subject_of(*cost.overload);
    groups[{cost.gpu, subject.scalar, subject.width}].push_back(cost);
  }
  MeanTables tables;
  for (auto& [key, group] : groups) {
    tables.add("all", group);
    const std::size_t left_out = std::erase_if(group, [&](const Cost& cost) {
      return !is_headline(*cost.overload->function, driver_is_relaxed);
    });
    if (left_out > 0 && !group.empty()) {
      tables.add("headline", group);
    }
  }
  return tables;
}

std::set<std::string> gpus_not_run(Costs costs) {
  std::set<std::string> gpus;
  for (const Cost& cost : costs) {
    if (cost.ours.executed.empty()) {
      gpus.insert(cost.gpu);
    }
  }
  return gpus;
}

} // namespace

std::optional<double> ep_share(Costs costs) {
  const Mean mean = ep_beside_la(costs, ordinary);
  return mean.count() > 0 ? std::optional(mean.share()) : std::nullopt;
}

Report cost_report(Costs costs, const CostOptions& options, std::string_view compiler) {
  const MeanTables means =
      mean_tables(costs, options.driver_options ? liberties_of({}, *options.driver_options).relaxed
                                                : options.options.relaxed);
  Report report = {
      {{"compiler", std::string(compiler)},
       {"unit", "instructions that a 16-lane thread executes for one call in a loop, and the "
                "static code size of a call; a pair is ours/driver; means are geometric"},
       {"method", std::string(weighting)},
       {"variant", describe(options.options)}},
      {executed_table(costs), size_table(costs), means.ep, means.la},
      cost_format};
  if (options.driver_options) {
    report.facts.emplace_back("driver options", *options.driver_options);
  }
  if (const std::set<std::string> gpus = gpus_not_run(costs); !gpus.empty()) {
    report.facts.emplace_back("note", size_only_note(fmt::to_string(fmt::join(gpus, ", "))));
  }
  return report;
}

} // namespace bif::measure
