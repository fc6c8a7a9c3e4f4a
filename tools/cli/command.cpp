#include "tools/cli/command.h"

#include "tools/core/support/error.h"

#include <CLI/CLI.hpp>

#include <algorithm>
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

Argument Arguments::option(const std::string& names, std::optional<std::string>& value,
                           const std::string& help) {
  // Bound directly, an empty text would count as none.
  return Argument(app_.add_option_function<std::string>(
      names, [&value](const std::string& text) { value = text; }, help));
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

void Arguments::variant(Options& options, const VariantDefaults& defaults,
                        TargetCapability offered) {
  option(
      "--target", [&](const std::string& name) { options.target = parse_target(name); },
      "Whose primitives the builtins rest on: " + list_targets(offered) + "; by default " +
          defaults.target)
      .placeholder("NAME");
  option(
      "--accuracy", [&](const std::string& name) { options.accuracy = parse_accuracy(name); },
      std::string("ha (1 ULP), la (4 ULP at most) or ep (half the bits); by default ") +
          defaults.accuracy)
      .placeholder("TIER");
  flag("--link-primitives", options.link_primitives,
       "Also replace what a device does in an instruction or two, such as floor and clz");
  math_options(options, [](const BuildOption&) { return true; });
}

void Arguments::math_options(Options& options, bool (*wanted)(const BuildOption&)) {
  for (const BuildOption& known : math_build_options) {
    if (wanted(known)) {
      const auto apply = [&options, &known] { apply_build_options(known.name, options); };
      app_.add_flag_callback(std::string(known.name), apply, std::string(known.help))
          ->group("OPENCL BUILD OPTIONS, ALSO WITH -ze- FOR -cl-");
    }
  }
}

void Arguments::forward_options(std::vector<std::string>& words,
                                bool (*has_value)(std::string_view)) {
  forwarded_ = &words;
  has_value_ = has_value;
}

void Arguments::footer(const std::string& text) {
  app_.footer(text);
}

void Arguments::others(std::vector<std::string>& values) {
  app_.allow_extras()->final_callback([&values, &app = app_] { values = app.remaining(); });
}

bool Arguments::given(const std::string& name) const {
  return app_.count(name) > 0;
}

void Arguments::refuse_with(const std::string& option,
                            const std::vector<std::string>& others) const {
  for (const std::string& other : others) {
    if (given(option) && given(other)) {
      throw Error("{} cannot go with {}", other, option);
    }
  }
}

/// Whether a word is an option, but none of ours. One of ours that has lost a dash is a mistake.
bool Arguments::is_foreign(const std::string& word) const {
  const auto is_ours = [&](const std::string& name) {
    return app_.get_option_no_throw(name) != nullptr;
  };
  if (word.size() < 2 || word[0] != '-') {
    return false;
  }
  const std::string name = word.substr(0, word.find('='));
  if (word[1] == '-') {
    return !is_ours(name);
  }
  if (is_ours('-' + name)) {
    throw Error("unknown option {0}; did you mean -{0}?", name);
  }
  return !is_ours(word.substr(0, 2));
}

std::vector<std::string> Arguments::sift(std::span<const char* const> words) {
  std::vector<std::string> kept;
  for (auto next = words.begin(); next != words.end();) {
    const std::string word = *next++;
    const auto value = [&] {
      if (next == words.end()) {
        throw Error("{} needs a value", word);
      }
      return *next++;
    };
    const BuildOption* math = find_math_option(word);
    const std::string name = math != nullptr ? std::string(math->name) : word;
    if (const CLI::Option* own = word.starts_with('-') ? app_.get_option_no_throw(name) : nullptr) {
      kept.push_back(name);
      if (own->get_items_expected_max() > 0 && next != words.end()) {
        kept.emplace_back(*next++);
      }
    } else if (word == "--") {
      // The CTS puts it before its build options. To a command that takes others, it means nothing.
      if (!app_.get_allow_extras()) {
        kept.insert(kept.end(), next - 1, words.end());
        break;
      }
    } else if (is_foreign(word) && word[1] != '-' && is_skipped_ != nullptr && is_skipped_(word)) {
      if (takes_value(word)) {
        value();
      }
    } else if (is_foreign(word) && forwarded_ != nullptr) {
      forwarded_->push_back(word);
      if (has_value_(word)) {
        forwarded_->emplace_back(value());
      }
    } else if (is_foreign(word) && !app_.get_allow_extras()) {
      throw Error("unknown option {}; see `bif {} --help`", word, app_.get_name());
    } else {
      kept.push_back(word);
    }
  }
  return kept;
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
  const std::span given = std::span(argv, argc).subspan(std::min(argc, 1));
  std::vector<std::string> words(given.begin(), given.end());
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  } else if (!words.empty() && !words.front().starts_with('-')) {
    const auto named = std::ranges::find(
        subcommands, words.front(), [](const Subcommand& each) { return each.app->get_name(); });
    if (named == subcommands.end()) {
      throw Error("unknown command '{}'; `bif --help` lists them", words.front());
    }
    words = named->arguments.sift(given);
  } else if (!words.empty() && app.get_option_no_throw(words.front()) == nullptr) {
    throw Error("unknown option {}; a command comes first, and `bif --help` lists them",
                words.front());
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend())); // CLI11 takes them last first.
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
