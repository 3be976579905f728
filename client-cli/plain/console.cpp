#include "client-cli/plain/console.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/plain/actions.hpp"
#include "client-cli/server/leaderboard_formats.hpp"
#include "client-cli/session/homework_text.hpp"
#include "client-cli/session/lesson.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

std::string first_word(std::string_view line) { return ascii_lower(line.substr(0, line.find_first_of(" \t"))); }

std::string without_slash(const std::string& line) { return line.substr(line.starts_with('/') ? 1 : 0); }

// Whether the line is a command that somebody outside a lesson gives instead of waiting.
bool is_for_doorstep(const std::string& line) { return is_listed(first_word(without_slash(line)), "name leave quit"); }

}  // namespace

Console::Console(Session& session, CommandTable table, std::ostream& output, bool person_is_typing)
    : Mode(session, table), output_(output), person_is_typing_(person_is_typing), narrator_(*this) {
  if (session.server.is_private()) say(private_server_notice);
  if (party().signed_in()) return;
  // A script must mean the same on its first run as on later ones, so none of its lines is taken for a name.
  person_is_typing_ && !session.quick_start ? tell_way_in() : party().sign_in(login_name());
}

void Console::say(const std::string& sentence) { output_ << printable(sentence) << '\n' << std::flush; }

void Console::say_all(const Texts& sentences) {
  for (const std::string& sentence : sentences) say(sentence);
}

void Console::enter(const std::string& line) { lines_.push_back({.text = trim(line), .untrimmed = line}); }

void Console::update() {
  do {
    const bool is_forgotten = party().signed_in() && party().owner().forgotten();
    has_player_ = has_player_ || party().signed_in();
    session().update();
    if (party().signed_in()) {
      tell_news();
    } else if (std::exchange(has_player_, false)) {
      start_over(is_forgotten);
    }
  } while (!has_quit() && handle_next_line());
}

bool Console::is_idle() const { return lines_.empty() && is_free(); }

bool Console::awaits_admission() const {
  return !person_is_typing_ && party().doorstep() != nullptr && party().doorstep()->has_knocked();
}

bool Console::is_free() const {
  return !session().busy() && !session().quick_start && !session().awaits_links() && fetches_ == 0 && !awaited_;
}

void Console::tell_connection() {
  const Player& owner = party().owner();
  if (!owner.ever_online() && !owner.trouble().empty()) throw std::runtime_error(owner.trouble());
  if (owner.online() && !session().busy() && !std::exchange(greeted_, true)) {
    say(fmt::format("Hello, {}. You are connected to {}.", owner.name(),
                    session().server.is_private() ? "the private server" : session().server.name()));
    const bool is_at_menu = party().room() == nullptr && !session().invitation;
    if (is_at_menu && party().page() != nullptr) {
      say_all(plain::describe_page(*party().page(), session().games()));
    } else if (is_at_menu) {
      say("Type play to play alone, new to open a room, join and a code to join one, or help for more.");
      say(plain::list_games(session()));
    }
  }
  const bool is_cut_off = !owner.trouble().empty();
  if (std::exchange(cut_off_, is_cut_off) != is_cut_off) {
    say(is_cut_off ? owner.trouble() + " Reconnecting." : "Connected again.");
  }
}

void Console::tell_news() {
  tell_connection();
  say_all(party().take_notices());
  if (!greeted_) return;
  if (!session().quick_start_news.empty()) say(std::exchange(session().quick_start_news, ""));
  if (awaits_verdict_) return;
  say_all(narrator_.news());
  tell_doorstep();
  follow_sitting();
  follow_race();
  if (session().invitation) try_joining(*std::exchange(session().invitation, std::nullopt), !person_is_typing_);

  const Room* room = party().room();
  if (room == nullptr || room->phase != Phase::finished || top_ten_shown_for_ == room->stage()) return;
  top_ten_shown_for_ = room->stage();
  const auto entered = std::ranges::find_if(
      room->results, [&](const Result& result) { return result.entered_top_ten() && party().player_in(result.seat); });
  if (entered != room->results.end() && volunteers_top_ten(*room))
    read_out_top_tens({.board = entered->board_rank ? entered->board : entered->overall_board});
}

void Console::tell_way_in() {
  if (party().needs_card()) return say(std::string(card_is_needed) + " Type card and its code, or quit.");
  say("What is your name? If you have a card for homework, type card and its code instead.");
}

// The player has gone. If the server ended that, a script cannot be asked for another name, and must not bring the old
// one back.
void Console::start_over(bool is_forgotten) {
  const Texts notices = party().take_notices();
  if (is_forgotten && !person_is_typing_) throw std::runtime_error(notices.front());
  say_all(notices);
  if (is_forgotten) lines_.clear();
  person_is_typing_ || party().needs_card() ? tell_way_in() : party().sign_in(login_name());
  narrator_.forget_room();
  on_answer_ = nullptr;
  awaited_ = nullptr;
  awaits_verdict_ = greeted_ = cut_off_ = false;
}

// Nobody is signed in, so the line is a card or a name.
void Console::let_in(const std::string& text) {
  const std::string command = without_slash(text);
  const std::string name = first_word(command);
  if (name == "card") return plain::card(*this, command.substr(name.size()));
  if (looks_like_card(text)) return plain::card(*this, text);
  if (name == "quit" && (party().needs_card() || text.starts_with('/'))) return quit();
  party().needs_card() ? tell_way_in() : party().sign_in(valid_name(text));
}

void Console::enter_card(const std::string& code, bool is_own) {
  session().enter_card(code, is_own, [this](const Reply& reply) {
    if (reply.ok()) {
      greeted_ = cut_off_ = false;
      return;
    }
    say(reply.message);
    if (!party().signed_in()) tell_way_in();
  });
}

void Console::tell_doorstep() {
  const Doorstep* doorstep = party().doorstep();
  if (doorstep == nullptr && std::exchange(must_get_in_, false) && party().room() == nullptr) {
    throw std::runtime_error("You were not let into the lesson.");
  }
  const std::string cause = doorstep != nullptr ? doorstep->refusal.message : "";
  if (std::exchange(doorstep_told_, cause) == cause || doorstep == nullptr) return;
  say(cause);
  say(fmt::format("{} Type {}leave to stop waiting.", prospect_of(*doorstep),
                  is_about_name(doorstep->refusal) ? "name and another name to try that, or " : ""));
}

// In a lesson the next game comes unasked, and a yes that was meant for the last one must not give it up.
void Console::follow_sitting() {
  const Room* room = party().room();
  const std::string sitting = room != nullptr && room->lesson ? room->sitting() : "";
  if (std::exchange(sitting_, sitting) == sitting) return;
  if_yes_ = nullptr;
  on_answer_ = nullptr;
  std::erase_if(lines_, [&](const PendingLine& line) {
    const bool is_stale = !line.sitting.empty() && line.sitting != sitting;
    if (is_stale) say(fmt::format("That game is over, so {} was not played.", excerpt(line.text)));
    return is_stale;
  });
}

void Console::follow_race() {
  const Room* room = party().room();
  if (room == nullptr || room->phase == Phase::lobby) {
    words_may_be_late_ = false;
  } else if (room->still_playing() && std::exchange(round_followed_, room->stage()) != room->stage()) {
    words_may_be_late_ = game().has_moves_like_commands();
  }
}

bool Console::is_ready() {
  if (awaited_ && awaited_()) awaited_ = nullptr;
  return is_free();
}

bool Console::handle_next_line() {
  if (person_is_typing_ && !lines_.empty() && !lines_.back().text.empty()) {
    // A person who has typed on, or wants to quit during an outage, is not kept waiting.
    awaited_ = nullptr;
    if (cut_off_ && lines_.back().text == "/quit") quit();
  }
  if (!is_ready() || has_quit()) return false;
  for (auto line = lines_.begin(); line != lines_.end(); ++line) {
    if (!must_wait(*line)) {
      const PendingLine next = std::move(*line);
      lines_.erase(line);
      handle(next);
      return true;
    }
    if (!person_is_typing_) break;
  }
  if (person_is_typing_) drop_replaced_moves();
  return false;
}

// A person has one move waiting for their turn, since the answer to it may change the next.
void Console::drop_replaced_moves() {
  const Room* room = party().room();
  if (room == nullptr || (!game().asks_questions() && (!room->turn || room->is_lone()))) return;
  while (std::ranges::count(lines_, true, &PendingLine::is_held_move) > 1) {
    const auto earlier = std::ranges::find(lines_, true, &PendingLine::is_held_move);
    say(fmt::format("It takes the place of {}.", excerpt(earlier->text)));
    lines_.erase(earlier);
  }
}

bool Console::is_move(const std::string& text) const {
  const Room* room = party().room();
  if (room == nullptr || text.starts_with('/') || text == "?" || text == "*") return false;
  // No tile reads like a command, so there the slash can be left out.
  if (game().has_tiles && command_in(text)) return false;
  if (room->phase == Phase::playing || words_may_be_late_) return true;
  // A script that has joined a room cannot know when its host will start.
  return room->phase == Phase::lobby && !person_is_typing_ && room->you && !party().hosting() && !command_in(text);
}

bool Console::must_wait(PendingLine& line) {
  if (on_text_ || line.text.empty() || (on_answer_ && !line.is_held_move)) return false;
  if (awaits_admission()) return !is_for_doorstep(line.text);
  const Room* room = party().room();
  if (!is_move(line.text) || awaits_move(*room) || !party().has_player_in_game()) return false;
  // A person's line is not kept for a question that they have yet to hear.
  if (person_is_typing_ && room->may_move()) return false;
  if (room->phase == Phase::playing) line.sitting = sitting_;
  if (!std::exchange(line.is_held_move, true) && person_is_typing_) {
    say(room->paused ? fmt::format("The game is paused. {} will be played when it goes on.", excerpt(line.text))
                     : fmt::format("It is not your turn. {} will be played when it is.", excerpt(line.text)));
  }
  return true;
}

void Console::handle(const PendingLine& line) {
  if (on_text_) return collect(line);
  if (line.text.empty()) return;
  try {
    if (on_answer_ && !line.is_held_move) {
      const std::string answer = ascii_lower(line.text);
      std::exchange(on_answer_, nullptr)(answer == "yes" || answer == "y");
    } else if (!party().signed_in()) {
      let_in(line.text);
    } else if (is_move(line.text) && party().room()->still_playing()) {
      play_line(line.text);
    } else if (is_move(line.text) || line.is_held_move) {
      say(fmt::format("You are not playing now, so {} was not played.{}", excerpt(line.text), slash_hint(line.text)));
    } else {
      // Somebody who types a command has seen that the round is over.
      if (party().room() != nullptr && party().room()->phase == Phase::finished) expect_end();
      run_command(line.text);
    }
  } catch (const std::invalid_argument& problem) {
    say(problem.what());
  }
}

void Console::collect_text(std::function<void(const std::string&)> then) { on_text_ = std::move(then); }

// Blank lines are kept, so that a report's line numbers are those of what was pasted.
void Console::collect(const PendingLine& line) {
  if (line.text == ".") return std::exchange(on_text_, nullptr)(std::exchange(collected_, ""));
  collected_ += line.untrimmed + "\n";
}

std::string Console::slash_hint(const std::string& text) const {
  return command_in(text) ? fmt::format(" For the command, type /{}", excerpt(text)) : "";
}

void Console::play_line(const std::string& text) {
  const Texts words = words_of(text);
  if_yes_ = nullptr;
  if (game().has_tiles || game().asks_questions()) {
    make_move(game().move(room(), text), text);
  } else if (game().plays_words) {
    words_may_be_late_ = true;
    for (const std::string& word : words) make_move(game().move(room(), word), word);
  } else if (words.size() > 1 && command_in(text)) {
    say(fmt::format("During a game, commands start with a slash: /{}", excerpt(text)));
  } else {
    make_move(game().move(room(), text));
  }
}

void Console::make_move(const Json& action, const std::string& typed) {
  const auto answer_to = game().answer;
  if (answer_to == nullptr) return party().active().act(action, answering());
  awaits_verdict_ = game().has_tiles || game().asks_questions();
  party().active().act(
      action, [this, answer_to, action, typed, sitting = sitting_, question = open_question()](const Reply& reply) {
        if (!std::exchange(awaits_verdict_, false)) say_all(narrator_.news());
        if (reply.error == "paused" && !typed.empty()) {
          // The host's pause overtook it, so it waits like those that are typed during the pause.
          lines_.insert(std::ranges::find(lines_, false, &PendingLine::is_held_move),
                        {.text = typed, .is_held_move = true, .sitting = sitting});
          return;
        }
        const Answer answer = answer_to(action, reply);
        const bool asks = !answer.if_yes.is_null();
        if (asks) if_yes_ = answer.if_yes;
        const bool has_failed = !reply.ok() || reply.fields.value("result", "") == "wrong";
        say_all(lines_of(answer.sentence + (asks ? " If so, type /yes; if not, just go on." : "") +
                         (has_failed ? slash_hint(typed) : "")));
        // A question that comes straight back is no news to the narrator.
        if (reply.ok() && open_question() == question) say_all(question);
      });
}

Texts Console::open_question() const {
  const Room* room = party().room();
  return room != nullptr && room->may_move() && game().asks_questions() ? game().pose_question(*room) : Texts();
}

void Console::say_yes() {
  if (if_yes_.is_null() || party().room() == nullptr) throw std::invalid_argument("There is no question to answer.");
  make_move(std::exchange(if_yes_, nullptr));
}

void Console::report(const Reply& reply) {
  say_all(narrator_.news());
  if (!reply.ok()) say(reply.message);
}

std::optional<Command> Console::command_in(std::string_view line) const {
  const std::string name = line == "*" ? "giveup" : first_word(line);
  for (Command& command : commands()) {
    if (!name.empty() && command.name() == name) return std::move(command);
  }
  return std::nullopt;
}

void Console::run_command(const std::string& line) {
  const std::string text =
      looks_like_card(line) && !command_in(without_slash(line)) ? "card " + line : without_slash(line);
  const std::string name = first_word(text);
  const std::string rest = trim(text.substr(name.size()));
  if (name == "?") {
    // The commands are told once the rules have come.
    lines_.push_front({.text = "/help"});
    return plain::rules(*this, rest);
  }
  std::optional<Command> command = command_in(name);
  if (!command)
    throw std::invalid_argument(fmt::format("There is no command \"{}\" now. Type /help for a list.", excerpt(name)));
  if (command->in_plain_mode) {
    command->run = [this, own = command->in_plain_mode](Mode&, const std::string& arguments) { own(*this, arguments); };
  }
  carry_out(*command, rest);
}

void Console::confirm(const std::string&, const std::string& question, Task if_yes) {
  if (!person_is_typing_) {
    if_yes();
    return;
  }
  ask(question, [this, if_yes = std::move(if_yes)](bool is_yes) { is_yes ? if_yes() : say("Nothing was done."); });
}

void Console::ask(const std::string& question, std::function<void(bool is_yes)> then) {
  if (!person_is_typing_) return then(false);
  say(question + " Type yes or no.");
  on_answer_ = std::move(then);
}

void Console::hold_input_until(std::function<bool()> condition) { awaited_ = std::move(condition); }

void Console::read_out_top_tens(const TopQuery& query) {
  session().request_top_tens(query, holding_input([this](const FetchedBoards& fetched) {
                               if (!fetched.problem.empty()) say(fetched.problem);
                               for (const Leaderboard& board : fetched.value)
                                 say_all(as_sentences(board, session().games()));
                             }));
}

void Console::try_joining(const Invitation& invitation, bool must_succeed) {
  refused_invitation_.reset();
  party().join(invitation, [this, invitation, must_succeed](const Reply& reply) {
    const bool has_hope = reply.ok() || reply.error == "name_taken" || awaits_admission();
    if (must_succeed && !has_hope) throw std::runtime_error(reply.message);
    must_get_in_ = must_succeed && awaits_admission();
    doorstep_told_.clear();
    if (party().doorstep() != nullptr) return;
    answering()(reply);
    if (reply.error == "already_started" || reply.error == "room_full") {
      say(fmt::format("To watch, and have a seat in the next game, type: queue {}", excerpt(invitation.code)));
    }
    if (!is_about_name(reply)) return;
    refused_invitation_ = invitation;
    say("Type name and another name, and you will join under that.");
  });
}

void Console::rename(const std::string& name) {
  const Doorstep* doorstep = party().doorstep();
  const auto wanted = doorstep != nullptr ? Invitation{.code = doorstep->code} : refused_invitation_;
  party().rename(name);
  say(fmt::format("You are called {}{}.", name, party().room() != nullptr ? " from your next room on" : " now"));
  refused_invitation_.reset();
  session().invitation = wanted;
}

}  // namespace ludus::client
