#include "client-cli/commands/pupil_commands.hpp"

#include "client-cli/plain/actions.hpp"
#include "client-cli/screens/screens.hpp"

namespace ludus::client {
namespace {

void practise(Mode& mode, const std::string&) { mode.start_homework(std::nullopt); }

void play_homework_again(Mode& mode, const std::string&) { mode.start_homework(mode.room().homework->assignment); }

// The lesson may have begun since the page was fetched.
void join_class_lesson(Mode& mode, const std::string&) {
  mode.party().owner().fetch_page(mode.answering([&mode](const Json&) {
    const auto& code = mode.party().page()->pupil.lesson;
    code ? mode.join({.code = *code}) : mode.say("Your class has no lesson now.");
  }));
}

void give_card_back(Mode& mode, const std::string&) {
  mode.party().sign_out();
  mode.say("You are signed out.");
}

std::string signing_out_question(const Mode& mode) {
  const PupilPage* page = mode.party().page();
  return page != nullptr && page->pupil.own ? "Your work is kept, and you need your card to get back to it. Sign out?"
                                            : "";
}

}  // namespace

Commands pupil_commands(const Moment& now) {
  const bool is_free = now.has_card && now.at_menu;
  const bool lesson_is_on = now.party.page() != nullptr && now.party.page()->pupil.lesson;
  const std::string without_card = now.has_card ? "" : "Sign in first: type card, and the code on your card.";
  return {
      {.usage = "card CODE [own]",
       .about = "signs you in with your card, for homework. With own, you stay signed in on this account",
       .offered = now.at_menu && !now.has_card,
       .menu_item = {'h', "Homework: sign in with my card"},
       .obstacle = now.at_menu ? "" : "Type /leave first, and then sign in.",
       .in_full_screen = [](App& app) { app.open(make_card_entry(app)); },
       .in_plain_mode = plain::card},
      {.usage = "homework [NUMBER|all]",
       .about = "reads out your page, or plays that homework",
       .offered = is_free,
       .menu_item = {'h', "Homework: my page"},
       .obstacle = without_card,
       .in_full_screen = open_own_page,
       .in_plain_mode = plain::homework},
      {.usage = "practise",
       .about = "asks you the words and endings that are ready to review",
       .offered = is_free,
       .page_key = {'p', "practise"},
       .obstacle = without_card,
       .run = practise},
      {.usage = "practice", .offered = false, .obstacle = without_card, .run = practise},
      {.usage = "progress",
       .about = "says how many words you know in each chapter",
       .offered = is_free,
       .obstacle = without_card,
       .in_plain_mode = plain::progress},
      {.usage = "lesson",
       .about = "joins your class's lesson",
       .offered = is_free,
       .page_key = {'j', lesson_is_on ? "lesson" : ""},
       .obstacle = without_card,
       .run = join_class_lesson},
  };
}

Command homework_again_command(const Moment& now) {
  return {.usage = "again",
          .about = "plays another game of it",
          .offered = now.after_game,
          .menu_item = {'r', "Play again"},
          .reminder = "again for another game",
          .obstacle = now.after_game ? "" : "This game is not over yet.",
          .run = play_homework_again};
}

Command sign_out_command(const Moment& now) {
  return {.usage = "signout",
          .about = "ends your card's sign-in on this computer",
          .offered = now.at_menu && now.has_card,
          .menu_item = {'s', "Sign out"},
          .page_key = {'s', "sign out"},
          .obstacle = now.has_card ? "" : "You are not signed in with a card.",
          .question = signing_out_question,
          .run = give_card_back};
}

}  // namespace ludus::client
