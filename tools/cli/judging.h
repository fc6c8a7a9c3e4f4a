// What the commands that judge builtins have in common.
#pragma once

#include "tools/cli/command.h"
#include "tools/core/support/paths.h"
#include "tools/device/devices.h"
#include "tools/verify/conform/plan.h"
#include "tools/verify/conform/report.h"

namespace bif::cli {

/// The options that say which code runs, where, and against which bound.
class CodeOptions {
public:
  void declare(Arguments& arguments);

  /// Throws if an option has a bad value.
  [[nodiscard]] conform::Request request() const;
  [[nodiscard]] std::unique_ptr<device::Executor> open_device() const;
  [[nodiscard]] Paths inputs() const { return {xe_.ocloc}; }

private:
  std::string device_;
  device::XeChoice xe_;
  std::vector<std::string> targets_;
  std::vector<std::string> accuracies_;
  std::vector<std::string> variants_;
  Options flags_; ///< The variant that build options name.
  std::string builtins_;
  std::optional<std::string> driver_options_;
  std::vector<std::string> models_;
  std::optional<double> max_ulp_;
};

/// The options that say where a report goes.
class ReportOptions {
public:
  void declare(Arguments& arguments);

  /// All that publish() writes to.
  [[nodiscard]] Paths destinations() const;
  [[nodiscard]] const std::string& json() const { return json_; }

  /// Writes the files, and prints the table unless a file takes its place on standard output.
  [[nodiscard]] Status publish(const conform::Report& report) const;

private:
  [[nodiscard]] bool prints_table() const;

  std::string json_;
  std::string junit_;
  std::string html_;
};

} // namespace bif::cli
