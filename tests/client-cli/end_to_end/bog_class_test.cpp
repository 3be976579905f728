#include <fmt/format.h>

#include <array>
#include <deque>

#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/e2e/wire.hpp"

namespace ludus::test {
namespace {

// One client in a room with 63 scripted players.
class BogClass : public WithServer {
 protected:
  static constexpr size_t class_size = 63;

  WirePlayer& connect_pupil() {
    return pupils.emplace_back(server.port(), Json{{"name", fmt::format("Pupil {}", pupils.size() + 1)}});
  }

  void fill_room(const std::string& code) {
    while (pupils.size() < class_size)
      EXPECT_EQ(connect_pupil().request("room.join", {{"room", code}}).at("type"), "ok");
  }

  // The first pupil hosts.
  std::string open_room(int seconds) {
    const Json options{{"seconds", seconds}, {"board", "qitesreovbioatwl"}};
    std::string code = connect_pupil().request("room.create", {{"game", "bog"}, {"options", options}}).at("room");
    fill_room(code);
    return code;
  }

  static void send_action(WirePlayer& pupil, const Json& action) {
    pupil.send("game.act", {{"action", action}, {"key", to_text(action)}});
  }

  // Keeping the views of a whole class up to date would take longer than the round.
  static Json next_reply_ignoring_view(WirePlayer& pupil) {
    while (true) {
      const WirePlayer::Frame frame = pupil.read_frame();
      if (frame.payload.find(R"("id":)") != std::string::npos) return parse_json(frame.payload);
    }
  }

  std::deque<WirePlayer> pupils;
};

TEST_F(BogClass, SixtyFourPlayersFinishATimedRoundWithEveryWordCounted) {
  constexpr std::array words{"quit", "vat", "bat", "tool"};  // a point each
  const auto words_of_seat = [&](size_t seat) { return 1 + (seat % words.size()); };
  PseudoTerminal ada(client({"join", open_room(15), "--name", "Ada"}));
  ada.wait_for("64 of 64 seats taken");

  // The clock stands still until everybody is ready, so that the round's time goes to nothing but the words.
  WirePlayer& host = pupils.front();
  host.send("room.start", {});
  host.send("room.pause", {});
  for (int reply = 0; reply < 2; ++reply) ASSERT_EQ(host.read_reply().at("type"), "ok");
  ada.wait_for("Wait for the host");
  ada.type("quiet quite quit\rvat tab ");
  ada.wait_for("5 words will be sent");

  host.request("room.resume");
  for (size_t seat = 0; seat < class_size; ++seat) {
    for (size_t i = 0; i < words_of_seat(seat); ++i) send_action(pupils[seat], {{"type", "word"}, {"word", words[i]}});
  }
  ada.wait_for("Results of room");
  ada.wait_for("1.  Ada            7      5");

  for (size_t seat = 0; seat < class_size; ++seat) {
    for (size_t i = 0; i < words_of_seat(seat); ++i) {
      const Json reply = seat == 0 ? host.read_reply() : next_reply_ignoring_view(pupils[seat]);
      EXPECT_EQ(reply.value("points", 0), 1) << reply;
    }
  }
  host.wait_for("/phase", "finished");
  ASSERT_EQ(host.view.at("results").size(), class_size + 1);
  for (const Json& result : host.view.at("results")) {
    const size_t seat = result.at("seat");
    EXPECT_EQ(result.at("score"), seat == class_size ? 7 : words_of_seat(seat));
    EXPECT_EQ(host.view.at("state").at("players").at(seat).at("count"), seat == class_size ? 5 : words_of_seat(seat));
  }

  ada.type(fmt::format("{}wquit", keys::down));
  ada.wait_for("Ada, Pupil 1, Pupil 2 and 61 more found it.");
}

TEST_F(BogClass, TheHostFindsAndRemovesAnybodyInAFullLobby) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("2n\r");
  ada.wait_for("1 of 64 seats taken");
  ada.wait_for("Leave the room");
  EXPECT_FALSE(ada.shows("Add a"));
  EXPECT_FALSE(ada.shows("keyboard"));
  fill_room(room_code_in(ada.screen()));
  ada.wait_for("64 of 64 seats taken");
  ada.type(fmt::format("{0}{0}{0}{0}{0}", keys::page_down));
  ada.wait_for("64 Pupil 63");
  ada.type("rpil 47\r");
  ada.wait_for("Free the seat of Pupil 47?");
  ada.type("y");
  ada.wait_for("63 of 64 seats taken");
  EXPECT_EQ(pupils[46].request("room.start").at("code"), "no_such_room");
}

TEST_F(BogClass, PlainModeDoesNotChatterAboutTheCrowd) {
  Process ada(client({"join", open_room(0), "--name", "Ada"}));
  ada.wait_for_line("There are 64 players.");
  pupils.front().request("room.start");
  ada.wait_for_line("There is no time limit.");
  for (WirePlayer& pupil : pupils) {
    send_action(pupil, {{"type", "word"}, {"word", "quit"}});
    send_action(pupil, {{"type", "done"}});
    for (int reply = 0; reply < 2; ++reply) EXPECT_EQ(next_reply_ignoring_view(pupil).at("type"), "ok");
  }
  ada.write("/done\n/words pupil 63\n");
  EXPECT_THAT(ada.wait_for_line("Words of"), HasSubstr("Pupil 63 (1): QUIT."));
  EXPECT_THAT(ada.output(),
              AllOf(HasSubstr("There is no time limit. Type /done when you have finished.\nThe game is over."),
                    HasSubstr("In place 64, Ada scored 0 points"), Not(HasSubstr("Pupil 30"))));
}

}  // namespace
}  // namespace ludus::test
