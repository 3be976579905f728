#include "client-cli/games/pause.hpp"
#include "client-cli/screens/dialogs.hpp"
#include "client-cli/screens/screens.hpp"

namespace ludus::client {
namespace {

const char* leaving_label(const Room& room) { return room.lesson ? "Leave the lesson" : "Leave the room"; }

MenuItems game_menu_items(App& app) {
  const Room& room = *app.party().room();
  MenuItems items{{'b', "Back to the game", nullptr}};
  const bool can_finish = is_in_race(&room) && game_of(room).is_word_race();
  if (can_finish) items.emplace_back('f', "Finish now, and keep my score", [&app] { confirm_finishing(app); });
  if (app.party().hosting()) {
    items.emplace_back('p', room.paused ? "Resume the game" : "Pause the game", [&app] { pause_or_resume(app); });
  }
  if (app.party().hosting() && !(can_finish && room.is_lone())) {
    items.emplace_back('e', "End the game for everybody", [&app] {
      confirm(app, "End the game", ending_question(app.party()), [&app] {
        app.expect_end();
        app.request("room.end");
      });
    });
  }
  if (room.still_playing()) items.emplace_back('g', "Give up", [&app] { confirm_giving_up(app); });
  offer_next_game(app, items);
  if (game_of(room).transcript_so_far != nullptr) {
    items.emplace_back('t', "Transcript, to save or print", [&app] { open_transcript(app); });
  }
  items.emplace_back('l', leaving_label(room), [&app] { leave_room(app); });
  items.emplace_back('q', room.still_playing() || room.lesson ? "Quit, and keep my seat for later" : "Quit",
                     [&app] { app.quit(); });
  // One Esc too many opens this menu, and the letters of the next word must not choose from it.
  for (size_t index = 0; room.still_playing() && index < items.size(); ++index)
    items[index].shortcut = static_cast<char>('1' + index);
  return items;
}

}  // namespace

std::unique_ptr<Screen> make_game_menu(App& app) {
  return make_choice(app, "Menu", "", [&app] { return game_menu_items(app); });
}

void leave_room(App& app) {
  const Room& room = *app.party().room();
  const Task leave = [&app] {
    app.expect_end();
    app.party().leave(app.reporting());
  };
  if (room.lesson || room.still_playing() || (room.phase == Phase::playing && app.party().size() > 1)) {
    confirm(app, leaving_label(room), leaving_question(app.party()), leave);
  } else {
    leave();
  }
}

void pause_or_resume(App& app) {
  const Room& room = *app.party().room();
  const Task send = [&app, paused = room.paused] { app.request(paused ? "room.resume" : "room.pause"); };
  const std::string question = pausing_question(room);
  question.empty() ? send() : confirm(app, "Pause", question, send);
}

void offer_next_game(App& app, MenuItems& items) {
  const Room& room = *app.party().room();
  if (room.you || room.lesson || room.next_game != NextGame::watch) return;
  items.emplace_back('n', "Play next game", [&app, code = room.code] { app.join({.code = code, .wait = true}); });
}

void confirm_finishing(App& app) {
  confirm(app, "Finish", finishing_question(app.party()), [&app] {
    app.expect_end();
    app.party().finish_round(app.reporting());
  });
}

void confirm_giving_up(App& app) {
  confirm(app, "Give up", giving_up_question(app.party()), [&app, seat = app.party().room()->you] {
    app.expect_end();
    // At a shared keyboard, the turn may have run out while the question was shown.
    if (Player* player = app.party().player_in(*seat)) player->act({{"type", "quit"}}, app.reporting());
  });
}

}  // namespace ludus::client
