// The classic commands are parsed as programs of their own. They can be called by their own names, and inside a
// subcommand CLI11 would take "++" for the end of it.

#include <fmt/format.h>

#include "client-cli/subcommands/flags.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "common/words/dictionary_file.hpp"
#include "common/words/grid.hpp"

namespace ludus::client {
namespace {

void add_number(CLI::App& app, const std::string& flag, const char* option, std::pair<int64_t, int64_t> range,
                const char* about, Json& options) {
  const auto take = [=, &options](const std::string& text) {
    const auto number = parse_integer(text);
    if (!number || *number < range.first || *number > range.second) {
      const bool is_just_too_small = number && *number < range.first;
      const std::string wanted = is_just_too_small
                                     ? fmt::format("{} or more", range.first)
                                     : fmt::format("a whole number from {} to {}", range.first, range.second);
      throw std::invalid_argument(fmt::format("{} needs {}, not \"{}\".", flag, wanted, excerpt(text)));
    }
    options[option] = *number;
  };
  app.add_option_function<std::string>(flag, take, about)->type_name("N");
}

void add_choice(CLI::App& app, const std::string& option, const std::vector<std::string>& values, const char* about,
                Json& options) {
  const auto take = [option, &options](const std::string& value) { options[option] = value; };
  app.add_option_function<std::string>("--" + option, take, about)->type_name("WHICH")->check(CLI::IsMember(values));
}

void take_operands(const std::vector<std::string>& operands, Json& options) {
  const auto is_boardspec = [](const std::string& operand) { return !operand.starts_with('+'); };
  if (std::ranges::count_if(operands, is_boardspec) > 1)
    throw std::invalid_argument("Give one boardspec, with no spaces in it.");
  for (const std::string& operand : operands) {
    if (is_boardspec(operand)) {
      options["board"] = Grid(operand).letters();
    } else if (options.contains("reuse") || (operand != "+" && operand != "++")) {
      throw std::invalid_argument("Give + or ++ once, as an argument of its own.");
    } else {
      options["reuse"] = operand == "+" ? "apart" : "any";
    }
  }
}

void describe_bog(CLI::App& app, CommandLine& line) {
  Json& options = line.bog_options.emplace(Json::object());
  app.add_flag_callback(
      "-b", [&line] { line.subcommand = succeeding<run_bog_batch>; },
      "Print the words on standard input that are on the board");
  app.add_flag("-d", line.diagnostics, "Log diagnostics");
  add_number(app, "-s", "seed", {INT64_MIN, INT64_MAX}, "The seed, which repeats a board", options);
  add_number(app, "-t", "seconds", {0, 3600}, "The seconds (default 180); 0 is untimed", options);
  add_number(app, "-w", "min_length", {shortest_word, INT32_MAX}, "The minimum length (default 3)", options);
  add_number(app, "--size", "size", {4, 5}, "4 (the default) or 5 cubes a side", options);
  add_choice(app, "language", {"english", "latin"}, "english (the default) or latin", options);
  add_choice(app, "letters", {"cubes", "dictionary"}, "cubes (the default), or by the dictionary", options);
  add_choice(app, "richness", {"any", "rich", "very_rich"}, "any (the default), rich or very_rich", options);
  app.add_flag("--bare-q", line.bare_q, "Let Qu also stand for Q");
  add_playing_flags(app, line);
  app.add_option("--index", line.index, "The dictionary's index, from mkindex")
      ->type_name("FILE")
      ->needs("--dictionary");
  app.add_option_function<std::vector<std::string>>(
         "OPERANDS", [&options](const std::vector<std::string>& operands) { take_operands(operands, options); })
      ->take_all()
      ->group("");
  app.footer(
      "+ lets a word use a cube again, and ++ also twice in a row. A boardspec is 16\n"
      "or 25 letters, row by row, with q for the Qu face.");
  app.callback([&line, &options] {
    if (line.bare_q) options["bare_q"] = true;
    if (line.subcommand != nullptr && !options.contains("board")) {
      throw std::invalid_argument("-b needs a boardspec.");
    }
    if (options.value("language", "") == "latin" && (line.subcommand != nullptr || !line.dictionary.empty())) {
      throw std::invalid_argument("-b and --dictionary take a list of words as it is. Leave out --language latin.");
    }
    if (options.contains("board") && options.contains("size") &&
        options.at("size") != Grid(options.at("board").get<std::string>()).side()) {
      throw std::invalid_argument("The boardspec is not of the size that --size gives.");
    }
  });
}

void describe_mkdict(CLI::App& app, CommandLine& line) {
  line.subcommand = succeeding<run_mkdict>;
  app.add_option("FILE", line.file, "One word a line (default: standard input)");
  app.add_flag("--bare-q", line.bare_q, "Keep words with a q that no u follows");
  add_encoding_flag(app, line);
}

void describe_mkindex(CLI::App& app, CommandLine& line) {
  line.subcommand = succeeding<run_mkindex>;
  app.add_option("FILE", line.file, "A dictionary from mkdict (default: standard input)");
  add_encoding_flag(app, line);
}

struct ClassicCommand {
  std::string_view name;
  const char* arguments;
  const char* about;
  void (*describe)(CLI::App& app, CommandLine& line);
};

constexpr auto classic_commands = std::to_array<ClassicCommand>({
    {"bog", "[-b] [-d] [-s#] [-t#] [-w#] [+[+]] [boardspec]", "Play a round of Bog at once", describe_bog},
    {"mkdict", "[--bare-q] [FILE] > DICTIONARY", "Turn a word list into a Bog dictionary", describe_mkdict},
    {"mkindex", "[FILE] > INDEX", "Print the index of such a dictionary", describe_mkindex},
});

}  // namespace

void list_classic_commands(CLI::App& app) {
  for (const ClassicCommand& command : classic_commands) app.add_subcommand(std::string(command.name), command.about);
}

bool is_classic_command(std::string_view name) {
  return std::ranges::find(classic_commands, name, &ClassicCommand::name) != classic_commands.end();
}

std::optional<int> parse_classic_command(const std::string& name, std::vector<std::string> arguments,
                                         CommandLine& line) {
  const ClassicCommand& command = *std::ranges::find(classic_commands, name, &ClassicCommand::name);
  const std::string usage =
      fmt::format("usage: {}{} {}", line.program == name ? "" : "ludus ", name, command.arguments);
  const auto refuse = [&](std::string_view cause) {
    fmt::print(stderr, "{}: {}\n{}\n", line.program, printable(cause), usage);
    return usage_error_status;
  };
  CLI::App app(command.about, name);
  use_short_help(app);
  app.set_version_flag("--version", "ludus " LUDUS_VERSION, "Print the version and exit");
  app.option_defaults()->take_last();
  command.describe(app, line);
  try {
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
    return std::nullopt;
  } catch (const CLI::CallForHelp&) {
    const std::string help = app.help();
    fmt::print("{}\n{}{}", command.about, usage, help.substr(help.find('\n', help.find("Usage:"))));
    return 0;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view about_flag = error.what();
    return refuse(fmt::format("{} needs a value.", about_flag.substr(0, about_flag.find(':'))));
  } catch (const std::exception& error) {
    return refuse(error.what());
  }
}

}  // namespace ludus::client
