#include "client-cli/screens/app.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/games/options.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/frame.hpp"
#include "client-cli/screens/screens.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/session/room_news.hpp"

namespace ludus::client {
namespace {

// A clock, the host or a teacher can end any game at any moment.
bool can_end_unforeseen(const Room* room) { return room != nullptr && room->still_playing(); }

}  // namespace

App::App(Session& session, CommandTable table) : Mode(session, table) {
  if (session.quick_start && !party().signed_in()) party().sign_in(login_name());
  update();
}

void App::update() {
  while (true) {
    session().update();
    follow_room();
    follow_news();
    follow_connection();
    for (const auto& screen : screens_) screen->update();
    if (early_keys_.empty() || (is_between_screens() && Clock::now() < early_keys_due_)) return;
    const Key key = early_keys_.front();
    early_keys_.pop_front();
    dispatch(key);
  }
}

void App::press(Key key) {
  constexpr std::chrono::seconds longest_hold{2};
  const std::optional<Key> meant = key.is_click() ? meaning_of_click(key, hotspots_) : key;
  if (!meant) return;
  if (early_keys_.empty()) early_keys_due_ = Clock::now() + longest_hold;
  early_keys_.push_back(*meant);
  update();
}

// Keys that are typed while the server is answering are meant for the screen that the answer brings. In a game that
// is so only at a shared keyboard, where the answer may pass the turn on, and where it brings new tiles.
bool App::is_between_screens() const {
  const bool in_play = party().room() != nullptr && party().room()->phase == Phase::playing;
  return session().busy() && !party().is_cut_off() &&
         (session().starting_game || is_starting() || !in_play || party().size() > 1 || plays_tiles());
}

void App::dispatch(Key key) {
  messages_.clear();
  // A tile's letter is a whole key press, and no part of a word whose end could be waited for.
  if (late_keys_.take(plays_tiles() && key.is_letter() ? Key{.code = Key::enter} : key, Clock::now())) {
    // Homework may have gone on to another device.
    const bool is_on_page = party().has_card() && party().room() == nullptr;
    messages_.say(fmt::format("The game {}, and typing does nothing now. Press ↑ or ↓ to use the menu.",
                              is_on_page ? "has closed here" : "is over"));
    return;
  }
  // An end that was asked for may have been refused.
  if (!party().busy()) is_playing_ = can_end_unforeseen(party().room());
  if (is_playing_ && !plays_tiles()) late_keys_.note(key);
  // A copy, because a screen may close itself.
  if (const auto top = screens_.back(); top->press(key) || !party().signed_in()) return;
  if (screens_.size() > 1) {
    if (is_playing_ && key.is_letter() && screens_.back()->is_dialog()) {
      // The player is typing on, and the letter belongs to the game.
      close_top();
      return dispatch(key);
    }
    if (key.code == Key::escape) close_top();
    if (key.shortcut() == '?' && screens_.size() == 2) open_help(*this);
    return;
  }
  const Room* room = party().room();
  if (key.shortcut() == '?') open_help(*this);
  if (room != nullptr && room->phase == Phase::playing) press_in_game(key);
}

void App::press_in_game(Key key) {
  if (key.code == Key::escape) return open_game_menu();
  for (const Command& command : commands()) {
    if (command.offered && command.game_key.key != 0 && command.game_key.key == key.shortcut()) return run(command);
  }
}

void App::open_game_menu() {
  open(make_choice(*this, "Menu", "", [this] {
    MenuItems items = menu_items();
    items.emplace(items.begin(), 'b', "Back to the game", nullptr);
    // One Esc too many opens this menu, and the letters of the next word must not choose from it.
    for (size_t index = 0; room().still_playing() && index < items.size(); ++index) {
      items[index].shortcut = static_cast<char>('1' + index);
    }
    return items;
  }));
}

MenuItems App::items_bound_by(Command::Binding Command::* binding) {
  MenuItems items;
  for (const Command& command : commands()) {
    const auto& [key, text] = command.*binding;
    if (command.offered && key != 0) items.emplace_back(key, text, [this, command] { run(command); });
  }
  return items;
}

void App::run(const Command& command) {
  if (command.in_full_screen) return command.in_full_screen(*this);
  if (command.prompt.title.empty()) return carry_out(command, "");
  ask(*this, {.title = command.prompt.title,
              .question = command.prompt.question,
              .accept = [this, command](const std::string& answer) { carry_out(command, answer); }});
}

void App::confirm(const std::string& title, const std::string& question, Task if_yes) {
  // Enter alone answers no.
  open(make_choice(*this, title, question,
                   [if_yes = std::move(if_yes)] { return MenuItems{{'n', "No", nullptr}, {'y', "Yes", if_yes}}; }));
}

void App::follow_connection() {
  if (party().signed_in()) {
    const Player& player = party().active();
    if (was_cut_off_ && player.online()) messages_.say("Connected again.");
    was_cut_off_ = !player.trouble().empty() && player.ever_online();
    follow_late_words();
    follow_erasures();
  }
  if (const Texts notices = party().take_notices(); !notices.empty()) {
    messages_.complain(fmt::format("{}", fmt::join(notices, " ")));
  }
  if (!party().signed_in()) return;
  if (!session().quick_start && !session().quick_start_news.empty()) {
    messages_.say(std::exchange(session().quick_start_news, ""));
  }
  if (session().invitation && session().knows_games()) join(*std::exchange(session().invitation, std::nullopt));
}

void App::follow_room() {
  if (session().starting_game) return;
  std::string stage = fmt::format("{} {}", party().signed_in() ? "menu" : "name", party().owner_count());
  const Room* room = is_starting() ? nullptr : party().room();
  if (party().doorstep() != nullptr) stage = "outside";
  if (room != nullptr) stage = room->stage();
  if (party().signed_in() && is_starting()) stage = "starting";
  if (stage == stage_) return;
  stage_ = stage;
  if (room != nullptr) offer_in_menu(*room);
  // The answer to a late move is no longer news.
  if (room != nullptr && (room->phase == Phase::finished || room->lesson)) messages_.clear();
  // Nor is a key that waited for that answer meant for the teacher's next game.
  if (was_in_lesson() && seen_->phase == Phase::playing) early_keys_.clear();
  guard_against_late_keys(room);
  note_unsent_words();
  hotspots_.clear();
  screens_.clear();
  open(make_bottom_screen());
  if (room != nullptr && room->phase == Phase::finished) open_debrief(*this);
  // A pupil comes back from a game of their own choice to the menu, and from all else to their page.
  const bool is_at_menu = room == nullptr && party().doorstep() == nullptr && !is_starting();
  if (is_at_menu && party().has_card() && (!seen_ || was_in_schoolwork())) open_own_page(*this);
}

// The menu comes back with the game that was played last, and with the options that the user chose for it.
void App::offer_in_menu(const Room& room) {
  if (room.waits_for_teacher() || room.homework) return;
  choose_game(room.game);
  if (room.hosting) keep_menu_options(*this, room.options);
}

void App::follow_erasures() {
  const int64_t erasures = party().owner().erasures();
  if (std::exchange(erasures_seen_, erasures) == erasures) return;
  for (const auto& screen : screens_) screen->fetch_again();
}

void App::note_unsent_words() {
  if (!seen_ || screens_.empty() || !party().signed_in()) return;
  for (const std::string& word : screens_.front()->unsent_words())
    party().owner().note_late_word(seen_->sitting(), word);
}

// The results of a game name its late words for good. Elsewhere a message has to do.
void App::follow_late_words() {
  const LateWords& late = party().owner().late_words();
  if (std::exchange(late_words_told_, late) == late || late.words.empty()) return;
  const Room* room = party().room();
  if (room == nullptr || room->phase != Phase::finished || room->sitting() != late.sitting)
    messages_.complain(late.sentence());
}

void App::follow_news() {
  const Room* room = party().room();
  if (room == nullptr) return seen_.reset();
  const auto before = std::exchange(seen_, *room);
  if (!before) return;
  Texts news = lesson_news(*before, *room, Clock::now());
  append(news, room_news(*before, *room, party().active().name()));
  if (!news.empty()) messages_.say(fmt::format("{}", fmt::join(news, " ")));
  // An open page keeps the scores and names that it was made with.
  const bool is_outdated = (room->hides_standings() && !before->hides_standings()) ||
                           (room->phase == Phase::finished && room->stage() == before->stage() &&
                            room->listed_seats() != before->listed_seats());
  if (is_outdated && room->phase != Phase::playing) screens_.resize(1);
}

void App::guard_against_late_keys(const Room* room) {
  const auto was_foreseen = room != nullptr && room->phase == Phase::finished ? game().ended_by_own_move : nullptr;
  const bool takes_keys = room == nullptr ? !was_in_schoolwork() || (seen_->homework && !party().signed_in())
                                          : room->phase == Phase::playing;
  if (takes_keys || (was_foreseen != nullptr && was_foreseen(*room))) {
    late_keys_.end();
  } else if (is_playing_) {
    late_keys_.begin(Clock::now());
  }
  is_playing_ = can_end_unforeseen(room);
}

// Elsewhere the mouse is left to the terminal, so that a room's code can be selected and a list pasted.
bool App::uses_mouse() const {
  const Room* room = party().room();
  return room != nullptr && room->phase != Phase::lobby && session().knows_games() && game().uses_mouse();
}

std::unique_ptr<Screen> App::make_bottom_screen() {
  if (party().needs_card()) return make_card_entry(*this);
  if (!party().signed_in()) return make_welcome(*this);
  if (is_starting()) return make_starting(*this);
  const Room* room = party().room();
  if (room == nullptr) return party().doorstep() != nullptr ? make_outside_lesson(*this) : make_main_menu(*this);
  if (room->waits_for_teacher()) return make_waiting_room(*this);
  if (room->phase == Phase::lobby) return make_lobby(*this);
  if (room->phase == Phase::finished) return make_results(*this);
  return game_of(*room).play_screen(party(), messages_);
}

void App::draw(Canvas& canvas) {
  draw_screens(canvas);
  hotspots_ = canvas.hotspots;
}

void App::draw_screens(Canvas& canvas) {
  size_t lowest = screens_.size() - 1;
  while (lowest > 0 && screens_[lowest]->is_dialog()) --lowest;
  std::string title = screens_[lowest]->title();
  // Homework is named after its game, unless the teacher has given it a title.
  if (title.empty())
    title = description().title + (room().label() == description().title ? "" : " · " + room().label());
  // A page that covers a game must not hide that its clock runs, or that the turn has come.
  if (const std::string status = lowest > 0 ? brief_status(party()) : ""; !status.empty()) title += " · " + status;
  const auto body =
      draw_frame(Area(canvas), session(), title, screens_.back()->hints(), messages_, screens_[lowest]->is_wide());
  if (!body) return;
  screens_[lowest]->draw(*body);
  if (lowest + 1 == screens_.size()) return;
  canvas.cursor.reset();
  body->ignore_clicks();
  screens_.back()->draw(*body);
}

std::optional<std::chrono::milliseconds> App::next_tick() const {
  using std::chrono::milliseconds;
  const auto now = Clock::now();
  if (!early_keys_.empty()) return std::max(std::chrono::ceil<milliseconds>(early_keys_due_ - now), milliseconds(0));
  const Room* room = party().room();
  if (room != nullptr && room->clock_running) {
    const milliseconds left = room->time_left(now).value_or(milliseconds(0));
    if (left.count() > 0) return (left % std::chrono::seconds(1)) + milliseconds(1);
  }
  // A game's clock runs on beneath other screens.
  const bool in_play = room != nullptr && room->phase == Phase::playing;
  return (in_play || screens_.back()->is_dialog() ? screens_.front() : screens_.back())->update_interval();
}

void App::close_top() {
  if (screens_.size() > 1) screens_.pop_back();
}

void App::report(const Reply& reply) {
  if (!reply.ok()) messages_.complain(reply.message);
}

void App::join(const Invitation& invitation) {
  party().join(invitation, [this, invitation](const Reply& reply) {
    // The screen may be about to change, and would take a question with it.
    follow_room();
    if (party().doorstep() != nullptr) {
      if (party().room() != nullptr) messages_.complain(reply.message);
    } else if (is_about_name(reply)) {
      const std::string taken = fmt::format("The name {} is taken there. Choose another.", party().owner().name());
      ask_for_name(*this, reply.error == "name_taken" ? taken : reply.message,
                   [this, invitation] { join(invitation); });
    } else if (!invitation.watch && !invitation.wait &&
               (reply.error == "room_full" || reply.error == "already_started")) {
      confirm("No free seat", reply.message + " Watch, and wait for a seat in the next game?",
              [this, code = invitation.code] { join({.code = code, .wait = true}); });
    } else {
      report(reply);
    }
  });
}

}  // namespace ludus::client
