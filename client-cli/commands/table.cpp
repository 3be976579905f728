#include "client-cli/commands/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/commands/actions.hpp"
#include "client-cli/commands/moment.hpp"
#include "client-cli/commands/pupil_commands.hpp"
#include "client-cli/games/pause.hpp"
#include "client-cli/plain/actions.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/screens/seats.hpp"
#include "client-cli/session/lesson.hpp"

namespace ludus::client {
namespace {

using Binding = Command::Binding;

Binding only_if(bool wanted, char key, std::string text) { return wanted ? Binding{key, std::move(text)} : Binding(); }

auto sending(const char* request) {
  return [request](Mode& mode, const std::string&) { mode.request(request); };
}

Commands opening_commands(const Moment& now) {
  const bool has_levels = now.description.option_from(Option::Source::levels) != nullptr;
  const bool has_lists = now.description.option_from(Option::Source::vocabularies) != nullptr;
  const bool offers_lists = now.at_menu || (now.in_lobby && has_lists);
  return {
      {.usage = fmt::format("play [GAME]{} [OPTION=VALUE ...]", now.strengths()),
       .about = "starts a game, alone or against a computer",
       .offered = now.at_menu,
       .menu_item = {'p', "Play alone"},
       .barred_in_lesson = true,
       .in_full_screen = play_alone,
       .in_plain_mode = plain::play},
      {.offered = now.at_menu && !now.description.computer_strengths.empty(),
       .menu_item = {'c', "Play against the computer"},
       .in_full_screen = play_against_computer},
      {.offered = now.at_menu && now.description.in_turns,
       .menu_item = {'k', "Play with others at this keyboard"},
       .in_full_screen = play_at_one_keyboard},
      {.usage = "new [GAME] [private] [watch] [OPTION=VALUE ...]",
       .about = "opens a room for others to join",
       .offered = now.at_menu,
       .menu_item = {'n', "New room, with options"},
       .barred_in_lesson = true,
       .in_full_screen = [](App& app) { open_new_room_form(app, menu_options(app)); },
       .in_plain_mode = plain::create_room},
      {.usage = "levels [save|lock|unlock|reset NUMBER] [OPTION=VALUE ...]",
       .about = "lists your levels of Parimpar, or changes one",
       .offered = now.at_menu || (now.in_lobby && has_levels),
       .menu_item = only_if(now.at_menu && has_levels, 'e', "Edit the levels"),
       .in_full_screen = edit_levels_for_new_room,
       .in_plain_mode = plain::levels},
      {.usage = "lists",
       .about = "names the Latin word lists on the server",
       .offered = offers_lists,
       .in_plain_mode = plain::list_vocabularies},
      {.usage = "paste NAME [SETTING=VALUE ...]",
       .about = "stores the lines that follow as a Latin word list",
       .offered = offers_lists,
       .menu_item = only_if(now.at_menu && has_lists && now.description.language_option() == nullptr, 'l',
                            "Paste a list of words"),
       .in_full_screen = paste_list_for_new_room,
       .in_plain_mode = plain::paste_vocabulary},
      {.usage = "load FILE [NAME] [SETTING=VALUE ...]",
       .about =
           "stores a file as a Latin word list. Both take columns=ROLE,ROLE, confirm=all and macrons=optional, and a "
           "file encoding=NAME",
       .offered = offers_lists,
       .in_plain_mode = plain::load_vocabulary},
  };
}

Commands lobby_commands(const Moment& now) {
  const bool hosts_lobby = now.in_lobby && now.hosting;
  return {
      {.usage = "start",
       .about = "starts the game",
       .offered = hosts_lobby,
       .menu_item = {'s', "Start the game"},
       .barred_in_lesson = true,
       .run = sending("room.start")},
      {.usage = "options [GAME] [OPTION=VALUE ...]",
       .about = "explains the options, or changes the room's",
       .offered = now.at_menu || now.in_lobby,
       .menu_item = only_if(hosts_lobby, 'o', "Change the options"),
       .barred_in_lesson = true,
       .in_full_screen = open_room_options_form,
       .in_plain_mode = plain::options},
      {.usage = "computer" + now.strengths(),
       .about = "adds a computer player",
       .offered = now.hosting && now.can_seat && !now.description.computer_strengths.empty(),
       .menu_item = {'c', "Add a computer"},
       .barred_in_lesson = true,
       .run = actions::add_computer,
       .in_full_screen = [](App& app) { ask_for_strength(app, actions::add_computer); }},
      {.usage = "remove SEAT",
       .about = "frees a seat",
       .offered = hosts_lobby && now.room.seats.size() > (now.room.host ? 1U : 0U),
       .menu_item = {'r', "Remove a player"},
       .barred_in_lesson = true,
       .run = actions::free_seat,
       .in_full_screen = [](App& app) { ask_whom_to_remove(app, actions::free_seat); }},
      // Enter does the first item, so a player who only waits must have one there that does not lose the seat.
      {.usage = "rules [GAME]",
       .about = "explains the game",
       .menu_item = only_if(now.waiting || (now.in_lobby && !now.hosting), 'h', "How to play"),
       .in_full_screen = now.waiting ? ask_which_rules : open_help,
       .in_plain_mode = plain::rules},
      {.usage = "guest NAME",
       .about = "adds another person at this keyboard",
       .offered = now.can_seat && now.description.in_turns && now.party.size() < max_people_at_keyboard,
       .menu_item = {'k', "Share this keyboard"},
       .barred_in_lesson = true,
       .obstacle = now.unless(now.description.in_turns,
                              "In this game all play at once, so each person needs a keyboard of their own."),
       .prompt = {"Another person at this keyboard", "What is their name? You will take turns at the keys."},
       .run = actions::add_guest},
  };
}

Commands entering_commands(const Moment& now) {
  const auto code_for = [&](const char* title) {
    return now.at_menu ? Command::Prompt{title, "Type the room's code. Its host can see it."} : Command::Prompt();
  };
  return {
      {.usage = "join [CODE]",
       .about = "takes a seat in a room",
       .offered = now.at_menu || (now.can_seat && !now.room.you),
       .menu_item = now.at_menu ? Binding{'j', "Join a room by its code"} : Binding{'w', "Take a seat"},
       .barred_in_lesson = true,
       .prompt = code_for("Join a room"),
       .run = actions::take_seat},
      {.usage = "watch [CODE]",
       .about = "watches a room",
       .offered = now.at_menu || (now.in_lobby && now.room.you),
       .menu_item = {'w', now.at_menu ? "Watch a room by its code" : "Only watch"},
       .barred_in_lesson = true,
       .prompt = code_for("Watch a room"),
       .run = actions::watch},
      {.usage = "rooms",
       .about = "lists the rooms",
       .offered = now.at_menu,
       .menu_item = {'r', "Room list"},
       .in_full_screen = open_room_list,
       .in_plain_mode = plain::list_rooms},
  };
}

// These depend on the room's game.
Commands own_commands(const Moment& now) {
  Commands commands{{.usage = "review",
                     .about = "goes through the game",
                     .offered = now.after_game && now.game.review_sentences != nullptr,
                     .menu_item = only_if(now.game.review_page != nullptr, 'v', "Review"),
                     .reminder = "review",
                     .obstacle = now.unless(now.game.review_sentences != nullptr, "This game has no review."),
                     .in_full_screen = open_review,
                     .in_plain_mode = plain::review}};
  for (const GameCommand& own : now.game.commands) {
    if (!now.in_room || now.waiting || std::ranges::count(own.phases, now.room.phase) == 0) continue;
    commands.push_back({.usage = own.usage,
                        .about = own.about,
                        .reminder = own.usage,
                        .in_plain_mode = [&own](Console& console, const std::string& rest) {
                          plain::run_own_command(console, own, rest);
                        }});
  }
  return commands;
}

Commands playing_commands(const Moment& now) {
  const bool hosts_game = now.in_game && now.hosting;
  const bool pauses_by_key = !now.in_homework && !now.description.in_turns && (!now.in_game || has_pause_key(now.room));
  const bool is_playing = now.room.still_playing();
  return {
      {.usage = "yes",
       .about = "says that the word you were asked about is real",
       .offered = is_playing && now.game.plays_words,
       .in_plain_mode = [](Console& console, const std::string&) { console.say_yes(); }},
      {.usage = "done",
       .about = "finishes your round, and keeps your score",
       .offered = now.can_finish,
       .menu_item = {'f', "Finish now, and keep my score"},
       .game_key = only_if(now.game.can_finish_early, '!', "finish early, and keep your score"),
       .obstacle = now.unless(now.can_finish, is_playing ? "This game cannot be finished early. Type * to give up."
                                                         : "You are not playing, so there is nothing to finish."),
       .question = actions::finishing_question,
       .run = [stage = now.room.stage()](Mode& mode, const std::string&) { actions::finish(mode, stage); }},
      {.usage = "pause",
       .about = "pauses the game",
       .offered = hosts_game && !now.room.paused,
       .menu_item = {'p', "Pause the game"},
       .game_key = only_if(pauses_by_key, '=', "pause and resume, when you play alone"),
       .barred_in_lesson = true,
       .question = actions::pausing_question,
       .run = sending("room.pause")},
      {.usage = "resume",
       .about = "ends the pause",
       .offered = hosts_game && now.room.paused,
       .menu_item = {'p', "Resume the game"},
       .game_key = only_if(pauses_by_key, '=', ""),
       .barred_in_lesson = true,
       .run = sending("room.resume")},
      {.usage = "end",
       .about = "ends the game for everybody",
       .offered = hosts_game,
       .menu_item = only_if(!now.can_finish || !now.room.is_lone(), 'e', "End the game for everybody"),
       .barred_in_lesson = true,
       .obstacle = now.unless(now.in_game, "No game is running."),
       .question = actions::ending_question,
       .run = actions::end_game},
      {.usage = "giveup",
       .about = "gives up, as * does",
       .offered = is_playing,
       .menu_item = {'g', "Give up"},
       .game_key = {'*', "give up"},
       .obstacle = now.unless(is_playing, "You are not playing, so there is nothing to give up."),
       .question = actions::giving_up_question,
       .run = [seat = now.room.you.value_or(0)](Mode& mode, const std::string&) { actions::give_up(mode, seat); }},
  };
}

Binding top_tens_item(const Moment& now) {
  if (now.after_game) return {'a', "All top tens"};
  return only_if(now.at_menu || now.waiting, 't', now.waiting ? "Top tens of the class" : "Top tens");
}

std::string why_no_top_tens(const Moment& now) {
  if (now.in_homework) return "Homework has no top ten.";
  return now.room.hides_standings() ? standings_are_hidden : "";
}

Command again_command(const Moment& now) {
  if (now.in_homework) return homework_again_command(now);
  return {.usage = "again",
          .about = "starts a rematch",
          .offered = now.after_game && now.hosting,
          .menu_item = {'r', "Rematch"},
          .reminder = "again for a rematch",
          .barred_in_lesson = true,
          .run = sending("room.again")};
}

Commands results_commands(const Moment& now) {
  const bool has_transcript =
      (now.in_game && now.game.transcript_so_far != nullptr) || (now.after_game && offers_transcript(now.room));
  const bool hosts_results = now.after_game && now.hosting;
  const bool only_watches = now.in_room && !now.room.you && now.room.next_game == NextGame::watch;
  return {
      {.usage = "transcript",
       .about = "prints the game",
       .offered = has_transcript,
       .menu_item = {'t', now.in_game ? "Transcript, to save or print" : "Transcript"},
       .reminder = "transcript",
       .in_full_screen = open_transcript,
       .in_plain_mode = plain::transcript},
      {.usage = "save [FILE]",
       .about = "writes the transcript to a new file",
       .offered = has_transcript,
       .in_plain_mode = plain::save},
      {.usage = "top [BOARD] [day|week|month] [games]",
       .about = "reads out top tens",
       .offered = why_no_top_tens(now).empty(),
       .menu_item = top_tens_item(now),
       .obstacle = why_no_top_tens(now),
       .in_full_screen = open_top_tens,
       .in_plain_mode = plain::top},
      again_command(now),
      {.usage = "reopen",
       .about = "goes back to the lobby",
       .offered = hosts_results,
       .menu_item = {'o', "Reopen lobby"},
       .reminder = "reopen for the lobby",
       .barred_in_lesson = true,
       .run = sending("room.reopen")},
      {.usage = "queue [CODE]",
       .about = "watches a room, and takes a seat in its next game",
       .offered = now.at_menu || only_watches,
       .menu_item = only_if(only_watches && !now.can_seat, 'n', "Play next game"),
       .barred_in_lesson = true,
       .run = actions::queue},
  };
}

Binding leaving_item(const Moment& now) {
  if (now.at_door) return {'s', "Stop waiting"};
  if (now.in_homework) return {'l', now.after_game ? "My page" : "Leave, and finish it later"};
  return {'l', fmt::format("Leave {}{}", now.after_game ? "" : "the ", now.room.lesson ? "lesson" : "room")};
}

const char* quitting_label(const Moment& now) {
  if (now.party.is_visit()) return now.after_game ? "Quit" : "Quit, and sign out";
  if (now.waiting) return "Quit, and keep my place";
  if (now.in_homework && now.in_game) return "Quit, and finish it later";
  return now.in_game && (now.room.still_playing() || now.room.lesson) ? "Quit, and keep my seat for later" : "Quit";
}

Commands general_commands(const Moment& now) {
  const bool name_is_refused = now.at_door && is_about_name(now.party.doorstep()->refusal);
  return {
      {.offered = now.at_door, .menu_item = {'t', "Try again"}, .run = actions::knock_again},
      {.usage = "name NAME",
       .about = "changes your name",
       .offered = (now.at_menu && !now.has_card) || name_is_refused,
       .menu_item = now.at_door ? Binding{'n', "Try another name"} : Binding{'m', "Change my name"},
       .barred_in_lesson = true,
       .in_full_screen = ask_for_new_name,
       .in_plain_mode = [](Console& console, const std::string& name) { console.rename(valid_name(name)); }},
      sign_out_command(now),
      {.offered = now.at_menu && !now.has_card,
       .menu_item = {'s', "Play as somebody else"},
       .run = [](Mode& mode, const std::string&) { mode.party().sign_out(); }},
      {.usage = "look",
       .about = "says how things stand",
       .offered = now.in_room,
       .in_plain_mode = [](Console& console, const std::string&) { console.say_all(console.narrator().situation()); }},
      {.usage = "wait start|turn|end|players NUMBER",
       .about = "holds a script's next line until then",
       .offered = now.in_room,
       .in_plain_mode = plain::wait},
      {.usage = "help", .about = "lists the commands that fit the moment", .in_plain_mode = plain::help},
      {.usage = "leave",
       .about = now.in_homework ? "goes back to your page, and keeps an unfinished game for later" : "leaves the room",
       .offered = !now.at_menu,
       .menu_item = leaving_item(now),
       .reminder = now.room.lesson ? "" : "leave",
       .obstacle = now.at_menu ? in_no_room : "",
       .question = actions::leaving_question,
       .run = actions::leave},
      {.usage = "quit",
       .about = now.party.is_visit() ? "quits, and signs you out" : "quits, and keeps your seat in a running game",
       .menu_item = {'q', quitting_label(now)},
       .page_key = {'q', "quit"},
       .reminder = now.room.lesson ? "" : "quit",
       .run = [](Mode& mode, const std::string&) { mode.quit(); }},
  };
}

}  // namespace

Commands command_table(const Mode& mode) {
  const Moment now(mode);
  Commands table;
  for (const auto part : {opening_commands, lobby_commands, entering_commands, pupil_commands, own_commands,
                          playing_commands, results_commands, general_commands}) {
    std::ranges::move(part(now), std::back_inserter(table));
  }
  for (Command& command : table) {
    if (!command.barred_in_lesson || (!now.room.lesson && !now.in_homework)) continue;
    command.offered = false;
    command.obstacle = now.in_homework ? "That is not a part of homework. Type /leave to stop, and finish it later."
                                       : "In a lesson that is up to the teacher. Type /leave to leave the lesson.";
  }
  return table;
}

}  // namespace ludus::client
