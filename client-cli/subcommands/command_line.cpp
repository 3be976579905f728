#include "client-cli/subcommands/command_line.hpp"

#include <filesystem>
#include <set>

#include "client-cli/subcommands/flags.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

// Shows an option's value by a short name alone, without the checks on it.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() { column_width(30); }

  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string type = option->get_type_name();
    return option->get_positional() || type.empty() ? "" : " " + type.substr(0, type.find(':'));
  }
};

CLI::App* add_play(CLI::App& app, CommandLine& line) {
  CLI::App* play = app.add_subcommand("play", "Start a game alone, at once");
  play->add_option("GAME", line.game, "Such as verba or dracones")->required();
  play->add_option("OPTION", line.words, "As NAME=VALUE");
  play->footer("Example: ludus play verba answering=type chapters=1-3");
  return play;
}

CLI::App* add_join(CLI::App& app, CommandLine& line) {
  CLI::App* join = app.add_subcommand("join", "Join a room or a lesson by its code");
  join->add_option("CODE", line.room_code, "The code that the host or the teacher shows")->required();
  join->add_flag("--watch", line.watch, "Watch without taking a seat");
  return join;
}

CLI::App* add_servers(CLI::App& app, CommandLine& line) {
  CLI::App* servers = app.add_subcommand("servers", "List the servers on this network");
  servers->callback([&line] { line.subcommand = succeeding<run_servers>; });
  add_format_flag(*servers, "--json", OutputFormat::json, line);
  return servers;
}

CLI::App* add_top(CLI::App& app, CommandLine& line) {
  CLI::App* top = app.add_subcommand("top", "Print top tens");
  top->callback([&line] { line.subcommand = succeeding<run_top>; });
  add_top_query(*top, line);
  add_format_flag(*top, "--json", OutputFormat::json, line)
      ->excludes(add_format_flag(*top, "--csv", OutputFormat::csv, line));
  return top;
}

// An environment variable gives way to any flag that says where to play, so CLI11's own support does not fit.
void take_from_environment(CommandLine& line) {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  if (line.server.empty() && !line.use_private_server && line.data_dir.empty()) line.server = setting("LUDUS_SERVER");
  if (line.ca_file.empty()) line.ca_file = setting("LUDUS_CA_FILE");
  const std::string no_discovery = ascii_lower(setting("LUDUS_NO_DISCOVERY"));
  line.may_search = std::set<std::string>{"", "0", "false", "no", "off"}.contains(no_discovery);
  if (!line.name && !setting("LUDUS_NAME").empty()) line.name = setting("LUDUS_NAME");
  if (line.school.key.empty() && line.admin_token.empty() && !line.use_private_server) {
    line.school.key = setting("LUDUS_TEACHER_KEY");
  }
  if (line.admin_token.empty() && !line.use_private_server) line.admin_token = setting("LUDUS_ADMIN_TOKEN");
}

void describe_ludus(CLI::App& app, CommandLine& line) {
  app.set_version_flag("--version", "ludus " LUDUS_VERSION, "Print the version and exit");
  app.fallthrough();
  app.require_subcommand(0, 1);
  use_short_help(app);
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    return "ludus: " + std::string(error.what()) + "\n\n" + failed->help();
  });
  add_playing_flags(app, line);
  app.add_option("--token,--admin-token", line.admin_token, "For admin, and to paste lists [LUDUS_ADMIN_TOKEN]")
      ->type_name("TOKEN");
  for (CLI::App* command : {add_play(app, line), add_join(app, line), add_servers(app, line), add_top(app, line),
                            add_admin(app, line), add_latin(app, line)}) {
    command->excludes(app.get_option("--dictionary"));
  }
  list_classic_commands(app);
  app.footer(
      "Without --server, ludus uses a server that runs on this computer, or offers\n"
      "those on the network. Failing that it starts a private one, which keeps your\n"
      "scores.\n\n"
      "Example: ludus --server 192.168.1.20 --name Ada join HRMC");
}

// The first argument that is neither a flag nor a flag's value.
auto find_subcommand(const CLI::App& app, std::vector<std::string>& arguments) {
  auto argument = arguments.begin();
  for (; argument != arguments.end() && argument->starts_with('-'); ++argument) {
    const CLI::Option* option = app.get_option_no_throw(*argument);
    if (option != nullptr && option->get_items_expected_min() > 0 && argument + 1 != arguments.end()) ++argument;
  }
  return argument;
}

std::optional<int> parse_arguments(std::vector<std::string> arguments, CommandLine& line) {
  if (is_classic_command(line.program)) return parse_classic_command(line.program, arguments, line);
  CLI::App app("Play the Ludus classroom games in a terminal. With no subcommand, this opens the menu.", "ludus");
  describe_ludus(app, line);
  if (const auto found = find_subcommand(app, arguments); found != arguments.end() && is_classic_command(*found)) {
    const std::string name = std::move(*found);
    arguments.erase(found);
    return parse_classic_command(name, arguments, line);
  }
  try {
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_error_status;
  }
}

}  // namespace

void use_short_help(CLI::App& app) { app.formatter(std::make_shared<HelpFormatter>()); }

void add_playing_flags(CLI::App& app, CommandLine& line) {
  CLI::Option* server =
      app.add_option("--server", line.server, "HOST, HOST:PORT, or a URL, also https or wss [LUDUS_SERVER]")
          ->type_name("URL");
  app.add_option("--ca-file", line.ca_file, "Trust this certificate authority too [LUDUS_CA_FILE]")->type_name("FILE");
  CLI::Option* use_private =
      app.add_flag("--private", line.use_private_server, "Use your private server")->excludes(server);
  CLI::Option* data_dir =
      app.add_option("--data-dir", line.data_dir, "Use the server that runs on this data folder, and its token")
          ->type_name("DIR")
          ->excludes(use_private);
  app.add_option("--name", line.name, "Who to play as [LUDUS_NAME]")->type_name("NAME");
  app.add_flag("--plain", line.plain, "Work line by line, for screen readers and scripts");
  app.add_option("--dictionary", line.dictionary, "Play Bog with these words, on your private server")
      ->type_name("FILE")
      ->excludes(server, data_dir);
  add_encoding_flag(app, line);
}

void add_encoding_flag(CLI::App& app, CommandLine& line) {
  app.add_option("--encoding", line.reading.encoding, "That of a list that is not UTF-8, such as windows-1252")
      ->type_name("NAME");
}

void add_columns_flag(CLI::App& command, CommandLine& line) {
  command.add_option("--columns", line.reading.columns, "What each column holds, with commas between the roles")
      ->type_name("ROLES");
}

void add_vocabulary_flags(CLI::App& command, CommandLine& line) {
  add_columns_flag(command, line);
  command.add_flag_callback("--confirm", [&line] { line.reading.confirm = "all"; }, "Take every suggestion");
  command.add_option("--macrons", line.reading.macrons, "For a word without them: ask (the default), or optional")
      ->type_name("WHICH")
      ->check(CLI::IsMember({"ask", "optional"}));
}

void add_top_query(CLI::App& command, CommandLine& line) {
  command.add_option("BOARD", line.board, "Such as target-word-3; all boards if left out");
  command.add_option("--period", line.period, "day, week, month or all (the default)")
      ->type_name("PERIOD")
      ->check(CLI::IsMember({"day", "week", "month", "all"}));
  command.add_option("--per", line.per, "player: each one's best (the default); game: every result")
      ->type_name("WHAT")
      ->check(CLI::IsMember({"player", "game"}));
  command.add_option("--limit", line.limit, "The most rows for a board (default 10)")
      ->check(CLI::Range(1, 1'000'000'000))
      ->type_name("N");
}

CLI::App& add_subject(CLI::App& parent, const char* name, Subcommand subcommand, const char* about, CommandLine& line) {
  CLI::App& subject = *parent.add_subcommand(name, about);
  subject.require_subcommand(1);
  subject.callback([&subject, subcommand, &line] {
    line.subcommand = subcommand;
    line.action = subject.get_subcommands().front()->get_name();
  });
  return subject;
}

CLI::Option* add_format_flag(CLI::App& command, const std::string& flag, OutputFormat format, CommandLine& line) {
  return command.add_flag_callback(
      flag, [&line, format] { line.format = format; }, format == OutputFormat::json ? "Print JSON" : "Print CSV");
}

std::optional<int> parse_command_line(int argc, const char* const* argv, CommandLine& command_line) {
  const std::string called_as = argc > 0 ? std::filesystem::path(argv[0]).filename() : "";
  if (is_classic_command(called_as)) command_line.program = called_as;
  if (const auto status = parse_arguments({argv + std::min(argc, 1), argv + argc}, command_line)) return status;
  if (!command_line.dictionary.empty()) command_line.use_private_server = true;
  take_from_environment(command_line);
  return std::nullopt;
}

}  // namespace ludus::client
