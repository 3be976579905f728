#include <fmt/format.h>

#include <deque>

#include "common/text/qr_picture.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/e2e/wire.hpp"

namespace ludus::test {
namespace {

// Ada is a guest in a Bog lobby, on a server with a public URL.
class LobbyInvitation : public WithHome {
 protected:
  PseudoTerminal& enter(const std::string& public_url, Strings environment = {}) {
    server.emplace(Strings{"--public-url", public_url});
    code = add_pupil().request("room.create", {{"game", "bog"}}).at("room");
    ada.emplace(ludus({"join", code, "--name", "Ada", "--server", server->url()}, std::move(environment)));
    ada->wait_for("ludus --server");
    return *ada;
  }

  WirePlayer& add_pupil() {
    return pupils.emplace_back(server->port(), Json{{"name", fmt::format("Pupil {}", pupils.size() + 1)}});
  }

  void wait_for_qr_code() {
    const QrRows rows = http_json(server->port(), "GET", "/api/v1/invitation?room=" + code).at("qr");
    Strings lines = qr_picture(rows, 0, QrInk::dark);
    // The emulator drops blanks at the end of a line.
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    ada->wait_until([&] { return std::ranges::all_of(lines, [&](const auto& line) { return ada->shows(line); }); },
                    "the QR code");
  }

  std::optional<ServerProcess> server;
  std::deque<WirePlayer> pupils;
  std::optional<PseudoTerminal> ada;
  std::string code;
};

TEST_F(LobbyInvitation, TheLinkAndItsQrCodeFit80By24) {
  enter("192.168.100.200:7373").wait_for("Scan, or type in a browser");
  wait_for_qr_code();
  ada->wait_for("192.168.100.200:7373/" + code);
  ada->wait_for("ludus --server 192.168.100.200:7373 join " + code);
  ada->wait_for("Quit");
}

TEST_F(LobbyInvitation, TheQrCodeNeedsNoColour) {
  enter("ludus.test", {"NO_COLOR=1"});
  wait_for_qr_code();
  EXPECT_FALSE(ada->shows_colour());
}

TEST_F(LobbyInvitation, ALocaleWithoutBlocksGetsTheLinkAlone) {
  enter("ludus.test", {"LC_ALL=C"}).wait_for("In a browser: ludus.test/" + code);
  ada->wait_for("Quit");
  EXPECT_THAT(ada->screen(), AllOf(Not(HasSubstr("QR")), Not(HasSubstr("Scan"))));
}

TEST_F(LobbyInvitation, ALinkThatOthersCannotUseSaysSo) {
  enter("").wait_for("On this computer only");
  ada->wait_for("In a terminal on this computer");
  ada->wait_for(fmt::format("127.0.0.1:{}/{}", server->port(), code));
}

TEST_F(LobbyInvitation, ALargeQrCodeHasAPageOfItsOwn) {
  enter("https://games.classics-department.a-rather-long-school-name.test").wait_for("Show the QR code");
  ada->type("v");
  ada->wait_for("Make the window larger");
  ada->resize(80, 30);
  wait_for_qr_code();
}

TEST_F(LobbyInvitation, InACrowdTheQrCodeCanMakeWayForTheNames) {
  enter("ludus.test");
  while (pupils.size() < 12) add_pupil().request("room.join", {{"room", code}});
  ada->wait_for("13 of 64 seats taken");
  wait_for_qr_code();
  ada->type("v");
  ada->wait_for("Pupil 12");
  ada->wait_for("In a browser: ludus.test/" + code);
  ada->type("v");
  wait_for_qr_code();
}

using SpokenInvitation = WithServer;

TEST_F(SpokenInvitation, PlainModeSaysTheLinkBeforeAScriptGoesOn) {
  const std::string output = script("Ada", "new\nleave\n");
  const std::string code = room_code_in(output.substr(output.find("You are in")));
  EXPECT_THAT(output, HasSubstr(fmt::format("Others on this computer join in a browser at: 127.0.0.1:{0}/{1}\n"
                                            "Others on this computer join with: ludus --server 127.0.0.1:{0} join {1}\n"
                                            "Type start when everybody is here.\nYou are out of room",
                                            server.port(), code)));
}

}  // namespace
}  // namespace ludus::test
