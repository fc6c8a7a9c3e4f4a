// What a subcommand of `bif` is. CLI11 stays behind this header, so a command compiles quickly.
// See link.cpp for a whole one, and list its file in CMakeLists.txt.
#pragma once

#include "tools/core/build_options.h"
#include "tools/core/targets.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace bif::cli {

/// The exit status. To end with `bad_input`, throw bif::Error.
enum class Status { done = 0, check_failed = 1, bad_input = 2 };

/// Refines an argument that was just declared.
class Argument {
public:
  explicit Argument(CLI::Option* option) : option_(option) {}

  Argument& required();
  Argument& one_of(const std::vector<std::string>& choices);
  Argument& placeholder(const std::string& text); ///< How the help shows the value: `FILE`.

private:
  CLI::Option* option_;
};

/// What a command takes without --target and --accuracy, in words for its help.
struct VariantDefaults {
  const char* target = "generic";
  const char* accuracy = "la";
};

/// Binds a command's arguments to its members. Names are as in CLI11: `-o,--output`, or a bare
/// word for a positional argument.
class Arguments {
public:
  explicit Arguments(CLI::App& app) : app_(app) {}

  Argument flag(const std::string& names, bool& value, const std::string& help);

  Argument option(const std::string& names, std::string& value, const std::string& help);
  Argument option(const std::string& names, unsigned& value, const std::string& help);
  Argument option(const std::string& names, std::uint64_t& value, const std::string& help);
  Argument option(const std::string& names, double& value, const std::string& help);
  Argument option(const std::string& names, std::optional<double>& value, const std::string& help);

  Argument option(const std::string& names, std::optional<std::string>& value,
                  const std::string& help);

  /// May be given many times, with one value each. A positional one takes all that are left.
  Argument option(const std::string& names, std::vector<std::string>& values,
                  const std::string& help);

  /// For any other type. `parse` sees each value, and throws bif::Error to refuse it.
  Argument option(const std::string& names, const std::function<void(const std::string&)>& parse,
                  const std::string& help);

  /// --target, --accuracy, --link-primitives and OpenCL's math options.
  void variant(Options& options, const VariantDefaults& defaults = {},
               TargetCapability offered = &TargetInfo::is_packed);

  /// Those of OpenCL's math options that `wanted` accepts, in each of their spellings.
  void math_options(Options& options, bool (*wanted)(const BuildOption&));

  /// Drops each option of a driver's that `is_skipped` accepts, along with its value.
  void skip_driver_options(bool (*is_skipped)(std::string_view)) { is_skipped_ = is_skipped; }

  /// Keeps each option that is not the command's own for another program, in order, along with the
  /// next word if `has_value` says so.
  void forward_options(std::vector<std::string>& words, bool (*has_value)(std::string_view));

  /// The help shows this after the options.
  void footer(const std::string& text);

  /// Keeps the arguments that nothing else takes, in order, where they would have been refused.
  void others(std::vector<std::string>& values);

  /// Whether the command line held this option. For use in Command::run.
  [[nodiscard]] bool given(const std::string& name) const;

  /// The command's words as CLI11 should see them: math options in their `-cl-` spelling, and
  /// skipped and forwarded options gone.
  [[nodiscard]] std::vector<std::string> sift(std::span<const char* const> words);

  /// Throws if `option` was given along with one of `others`, which it would ignore.
  void refuse_with(const std::string& option, const std::vector<std::string>& others) const;

private:
  [[nodiscard]] bool is_foreign(const std::string& word) const;

  CLI::App& app_;
  bool (*is_skipped_)(std::string_view) = nullptr;
  bool (*has_value_)(std::string_view) = nullptr;
  std::vector<std::string>* forwarded_ = nullptr;
};

class Command {
public:
  virtual ~Command() = default;

  /// `arguments` lives until run() has returned.
  virtual void declare(Arguments& arguments) = 0;
  virtual Status run() = 0;
};

struct Registration {
  const char* name;
  const char* summary;
  std::unique_ptr<Command> (*create)();
};

/// The commands of this program, in the order of CMakeLists.txt.
std::vector<Registration>& registry();

/// A constant of this type, at namespace scope, adds a command to the program.
template <class ConcreteCommand>
struct Registered {
  Registered(const char* name, const char* summary) {
    registry().push_back({name, summary, []() -> std::unique_ptr<Command> {
                            return std::make_unique<ConcreteCommand>();
                          }});
  }
};

/// Parses the command line and runs the command that it names.
Status dispatch(int argc, const char* const* argv);

} // namespace bif::cli
