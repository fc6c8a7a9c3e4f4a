#include "tools/cli/command.h"

#include "tools/support/build_options.h"
#include "tools/support/error.h"

#include <CLI/CLI.hpp>

#include <list>

namespace bif::cli {
namespace {

/// CLI11 would wrap a negative number round to a huge count.
template <class Count>
CLI::Option* add_count(CLI::App& app, const std::string& names, Count& value,
                       const std::string& help) {
  const auto refuse_negative = [](const std::string& text) {
    return text.starts_with('-') ? text + " is negative" : "";
  };
  return app.add_option(names, value, help)->check(refuse_negative);
}

/// The CTS puts `--` before its build options. To a command that takes others, it means nothing.
std::vector<const char*> without_separator(const CLI::App& app, int argc, const char* const* argv) {
  std::vector<const char*> arguments(argv, argv + argc);
  const CLI::App* command = argc > 1 ? app.get_subcommand_no_throw(argv[1]) : nullptr;
  if (command != nullptr && command->get_allow_extras()) {
    std::erase(arguments, std::string_view("--"));
  }
  return arguments;
}

struct Subcommand {
  Subcommand(CLI::App& parent, const Registration& registration)
      : app(parent.add_subcommand(registration.name, registration.summary)),
        arguments(*app->allow_non_standard_option_names()), command(registration.create()) {
    command->declare(arguments);
  }

  CLI::App* app;
  Arguments arguments;
  std::unique_ptr<Command> command;
};

} // namespace

Argument& Argument::required() {
  option_->required();
  return *this;
}

Argument& Argument::one_of(const std::vector<std::string>& choices) {
  option_->check(CLI::IsMember(choices));
  return *this;
}

Argument& Argument::placeholder(const std::string& text) {
  option_->type_name(text);
  return *this;
}

Argument Arguments::flag(const std::string& names, bool& value, const std::string& help) {
  return Argument(app_.add_flag(names, value, help));
}

Argument Arguments::option(const std::string& names, std::string& value, const std::string& help) {
  return Argument(app_.add_option(names, value, help));
}

Argument Arguments::option(const std::string& names, unsigned& value, const std::string& help) {
  return Argument(add_count(app_, names, value, help));
}

Argument Arguments::option(const std::string& names, std::uint64_t& value,
                           const std::string& help) {
  return Argument(add_count(app_, names, value, help));
}

Argument Arguments::option(const std::string& names, double& value, const std::string& help) {
  return Argument(app_.add_option(names, value, help));
}

Argument Arguments::option(const std::string& names, std::optional<double>& value,
                           const std::string& help) {
  return Argument(app_.add_option(names, value, help));
}

Argument Arguments::option(const std::string& names, std::vector<std::string>& values,
                           const std::string& help) {
  return Argument(app_.add_option(names, values, help)->allow_extra_args(!names.starts_with('-')));
}

Argument Arguments::option(const std::string& names,
                           const std::function<void(const std::string&)>& parse,
                           const std::string& help) {
  return Argument(app_.add_option_function<std::string>(names, parse, help)->trigger_on_parse());
}

void Arguments::variant(Options& options) {
  option(
      "--target", [&](const std::string& name) { options.target = parse_target(name); },
      "Whose primitives the builtins rest on: generic (the default) or intel-gpu")
      .placeholder("NAME");
  option(
      "--accuracy", [&](const std::string& name) { options.accuracy = parse_accuracy(name); },
      "ha (1 ULP), la (the default) or ep (half the bits)")
      .placeholder("TIER");
  flag("--link-primitives", options.link_primitives,
       "Also replace what a device does in an instruction or two, such as floor and clz");
  for (const BuildOption& known : math_build_options) {
    const auto apply = [&options, &known] { apply_build_option(known.name, options); };
    app_.add_flag_callback(std::string(known.name), apply, std::string(known.help))
        ->group("OPENCL BUILD OPTIONS");
  }
}

void Arguments::others(std::vector<std::string>& values) {
  app_.allow_extras()->final_callback([&values, &app = app_] { values = app.remaining(); });
}

bool Arguments::given(const std::string& name) const {
  return app_.count(name) > 0;
}

std::vector<Registration>& registry() {
  static std::vector<Registration> registrations;
  return registrations;
}

Status dispatch(int argc, const char* const* argv) {
  CLI::App app("BiF: OpenCL.std builtins for SPIR-V back ends", "bif");
  app.set_version_flag("--version", "bif " BIF_VERSION)->group("OPTIONS");
  app.require_subcommand(0, 1);
  std::list<Subcommand> subcommands;
  for (const Registration& registration : registry()) {
    subcommands.emplace_back(app, registration);
  }
  try {
    const std::vector<const char*> arguments = without_separator(app, argc, argv);
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Status::done;
  } catch (const CLI::ParseError& error) {
    throw Error("{}\nRun with --help for the usage.", error.what());
  }
  for (const Subcommand& subcommand : subcommands) {
    if (subcommand.app->parsed()) {
      return subcommand.command->run();
    }
  }
  throw Error("no command given\n{}", app.help());
}

} // namespace bif::cli
