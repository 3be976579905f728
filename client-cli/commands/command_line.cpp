#include "client-cli/commands/command_line.hpp"

#include <CLI/CLI.hpp>

namespace ludus::client {
namespace {

constexpr int usage_error_status = 2;

// Shows an option's value by a short name alone, without the checks on it.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() { column_width(30); }

  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string type = option->get_type_name();
    return option->get_positional() || type.empty() ? "" : " " + type.substr(0, type.find(':'));
  }
};

CLI::Option* add_format_flag(CLI::App& command, const std::string& flag, OutputFormat format, CommandLine& line) {
  return command.add_flag_callback(
      flag, [&line, format] { line.format = format; }, format == OutputFormat::json ? "Print JSON" : "Print CSV");
}

void add_join(CLI::App& app, CommandLine& line) {
  CLI::App* join = app.add_subcommand("join", "Join a room by its code");
  join->add_option("CODE", line.room_code, "The code that the room's host sees")->required();
  join->add_flag("--watch", line.watch, "Watch without taking a seat");
}

void add_top(CLI::App& app, CommandLine& line) {
  CLI::App* top = app.add_subcommand("top", "Print top tens");
  top->callback([&line] { line.subcommand = Subcommand::top; });
  top->add_option("BOARD", line.board, "Such as target-word-3; all boards if left out");
  top->add_option("--period", line.period, "day, week, month or all (the default)")
      ->type_name("PERIOD")
      ->check(CLI::IsMember({"day", "week", "month", "all"}))

      ;
  top->add_option("--per", line.per, "player: each one's best (the default); game: every result")
      ->type_name("WHAT")
      ->check(CLI::IsMember({"player", "game"}))

      ;
  top->add_option("--limit", line.limit, "The most rows for a board (default 10)")
      ->check(CLI::Range(1, 1'000'000'000))
      ->type_name("N");
  add_format_flag(*top, "--json", OutputFormat::json, line)
      ->excludes(add_format_flag(*top, "--csv", OutputFormat::csv, line));
}

void add_targets(CLI::App& admin, CommandLine& line) {
  CLI::App* targets = admin.add_subcommand("targets", "Target lists: show, list, add, erase, clear-marks, restore");
  targets->require_subcommand(1);
  const auto add_action = [&](const char* name, TargetsAction action, const char* about) {
    CLI::App* command = targets->add_subcommand(name, about);
    command->callback([&line, action] { line.targets_action = action; });
    command->add_option("LENGTH", line.length, "The word length, 3 to 6")
        ->check(CLI::Range(3, 6))

        ->required(action != TargetsAction::show);
    return command;
  };
  add_action("show", TargetsAction::show, "Count the words and the used ones, of one length or of all");
  add_action("list", TargetsAction::list, "Print the words");
  add_action("add", TargetsAction::add, "Add the words in a file")
      ->add_option("FILE", line.file, "One word a line; - for standard input")

      ->required();
  add_action("erase", TargetsAction::erase, "Erase the list and its marks");
  add_action("clear-marks", TargetsAction::clear_marks, "Let used words be drawn again");
  add_action("restore", TargetsAction::restore, "Bring the built-in words back");
}

void add_admin(CLI::App& app, CommandLine& line) {
  CLI::App* admin = app.add_subcommand("admin", "Administer a server");
  admin->callback([&line] { line.subcommand = Subcommand::admin; });
  admin->require_subcommand(1);
  admin->footer(
      "For a server of your own, ludus finds the token. Otherwise pass --server with\n"
      "--token (or LUDUS_ADMIN_TOKEN), or pass the server's --data-dir.\n\n"
      "Example: ludus admin targets add 5 words.txt");
  add_format_flag(*admin, "--json", OutputFormat::json, line);
  add_targets(*admin, line);
}

// An environment variable gives way to any flag that says where to play, so CLI11's own support does not fit.
void take_from_environment(CommandLine& line) {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  if (line.server.empty() && !line.use_private_server && line.data_dir.empty()) line.server = setting("LUDUS_SERVER");
  if (!line.name && !setting("LUDUS_NAME").empty()) line.name = setting("LUDUS_NAME");
  if (line.admin_token.empty() && !line.use_private_server) line.admin_token = setting("LUDUS_ADMIN_TOKEN");
}

}  // namespace

std::optional<int> parse_command_line(int argc, const char* const* argv, CommandLine& command_line) {
  CLI::App app("Play the Ludus classroom games in a terminal. With no subcommand, this opens the menu.", "ludus");
  app.set_version_flag("--version", "ludus " LUDUS_VERSION, "Print the version and exit");
  app.fallthrough();
  app.require_subcommand(0, 1);
  app.formatter(std::make_shared<HelpFormatter>());
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    return "ludus: " + std::string(error.what()) + "\n\n" + failed->help();
  });
  CLI::Option* server =
      app.add_option("--server", command_line.server, "HOST, HOST:PORT, or an http:// or ws:// URL [LUDUS_SERVER]")
          ->type_name("URL");
  CLI::Option* use_private =
      app.add_flag("--private", command_line.use_private_server, "Use your private server")->excludes(server);
  app.add_option("--name", command_line.name, "Who to play as [LUDUS_NAME]")->type_name("NAME");
  app.add_flag("--plain", command_line.plain, "Work line by line, for screen readers and scripts");
  app.add_option("--token,--admin-token", command_line.admin_token, "For admin: the token [LUDUS_ADMIN_TOKEN]")
      ->type_name("TOKEN");
  app.add_option("--data-dir", command_line.data_dir, "Use the server that runs on this data folder, and its token")
      ->type_name("DIR")
      ->excludes(use_private);
  add_join(app, command_line);
  add_top(app, command_line);
  add_admin(app, command_line);
  app.footer(
      "Without --server, ludus uses a server that runs on this computer. If there is\n"
      "none, it starts a private one, which keeps your scores.\n\n"
      "Example: ludus --server 192.168.1.20 --name Ada join HRMC");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_error_status;
  }
  take_from_environment(command_line);
  return std::nullopt;
}

}  // namespace ludus::client
