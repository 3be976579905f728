#include <arpa/inet.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

// A loopback port that is ours, and on which nothing listens.
class ClosedPort {
 public:
  ClosedPort() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    EXPECT_EQ(::bind(socket_, reinterpret_cast<sockaddr*>(&address), size), 0);
    ::getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size);
    number_ = std::to_string(ntohs(address.sin_port));
  }
  ClosedPort(const ClosedPort&) = delete;
  ClosedPort& operator=(const ClosedPort&) = delete;
  ~ClosedPort() { ::close(socket_); }

  const std::string& number() const { return number_; }

 private:
  int socket_ = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string number_;
};

class PrivateServer : public WithHome {
 protected:
  // It would end by itself, but not before its folder is removed.
  void TearDown() override { kill_server(); }

  std::string write_word_list() const {
    std::string file = home.path() / "words.txt";
    std::ofstream(file) << "vat\nacdt\n";
    return file;
  }

  // The server is known by its command line, which names this test's own folder.
  void kill_server() const {
    const std::string arguments =
        std::string("--data-dir") + '\0' + (home.path() / ".local/share/ludus/private").string();
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
      if (read_file(process.path() / "cmdline").value_or("").find(arguments) == std::string::npos) continue;
      ::kill(std::stoi(process.path().filename()), SIGKILL);
    }
  }
};

TEST_F(PrivateServer, StartsWhenNoneIsFoundAndKeepsScores) {
  const ClosedPort port;
  const Strings environment{"LUDUS_PORT=" + port.number()};
  EXPECT_EQ(run(ludus({"admin", "targets", "erase", "3"}, environment)).status, 0);
  EXPECT_EQ(run(ludus({"admin", "targets", "add", "3", "-"}, environment), "see\n").status, 0);
  EXPECT_THAT(run(ludus({"--name", "Ada"}, environment), "play\nsee\n").output,
              AllOf(HasSubstr("private server"), HasSubstr("you entered the top ten")));
  kill_server();
  EXPECT_THAT(run(ludus({"top", "target-word-3"}, environment)).output, HasSubstr("Ada"));
}

TEST_F(PrivateServer, CountsAWordProposedForOnesOwnListAtOnce) {
  EXPECT_THAT(run(ludus({"bog", "--dictionary", write_word_list(), example_board}), "acdt bat\n/yes\n/done\n").output,
              testing::ContainsRegex("ACDT scores 1 point.*BAT is not in the dictionary.*BAT counts at once.*"
                                     "scored 2 points with 2 words.*The board held 3 words"));
}

TEST_F(PrivateServer, ARoomKeepsItsWordListThroughNewOptions) {
  run(ludus({"bog", "--dictionary", write_word_list()}), "/done\n/reopen\n");
  EXPECT_THAT(run(ludus({}), "options seconds=0 board=acdtcreovbioatwl\nstart\nacdt bat\n").output,
              testing::ContainsRegex("untimed, own word list.*ACDT scores 1 point.*BAT is not in the dictionary"));
}

TEST_F(PrivateServer, IsSharedByClientsThatRaceAndComesBackAfterACrash) {
  Process ada(ludus({"--private", "--name", "Ada"}));
  Process bob(ludus({"--private", "--name", "Bob"}));
  ada.write("new targets=see,cat\nwait players 2\nstart\nday\n");
  bob.write("join " + room_code_in(ada.wait_for_line("You are in room")) + "\n");
  bob.wait_for_line("It is your turn, Bob.");
  kill_server();
  bob.write("cat\n");
  EXPECT_THAT(ada.wait_for_line("Bob found"), HasSubstr("CAT in 1 probe."));
}

using ServerChoice = WithServer;

TEST_F(ServerChoice, ALocalServerIsFoundByItsPort) {
  const std::string port = std::to_string(server.port());
  EXPECT_THAT(run(ludus({}, {"LUDUS_PORT=" + port})).output, HasSubstr("connected to 127.0.0.1:" + port));
}

TEST_F(ServerChoice, TheFullScreenWaitsForAServerThatIsDownAndThenOffersItsGames) {
  server.kill();
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Trying again");
  server.start();
  terminal.wait_for("4  Parimpar");
}

TEST_F(ServerChoice, TheUsersOwnServerIsFoundWithItsToken) {
  Process own({.arguments = {program_path("ludus-server"), "--bind", "127.0.0.1", "--port", "0"},
               .environment = {"HOME=" + home.path().string()}});
  own.wait_for_line("listening on");
  const Finished found = run(ludus({"admin", "targets", "show", "3"}));
  EXPECT_THAT(found.output, HasSubstr("3-letter targets"));
  EXPECT_EQ(found.errors, "");
  // That token is not offered to another server.
  EXPECT_THAT(run(client({"admin", "targets", "show", "3"})).errors, HasSubstr("Pass --token"));
}

TEST_F(ServerChoice, FailuresNameTheirCause) {
  const ClosedPort port;
  const std::string address = "127.0.0.1:" + port.number();
  const std::map<Strings, std::string> failures{
      {{"join", "HRMC"}, "--server"},
      {{"join", "HRMC", "--server", server.url()}, "HRMC"},
      {{"--server", address}, address + ": connection refused"},
      {{"top", "--server", address}, address + ": connection refused"},
      {{"--server", "wss://127.0.0.1:" + std::to_string(server.port())}, "does not use TLS"},
      {{"admin", "backup"}, "No server is running on this computer"},
      {{"--server", address, "--name", "a\tb"}, "control characters"},
      {{"top", "--data-dir", home.path()}, "No server is running on the data folder"},
  };
  for (const auto& [arguments, cause] : failures) {
    const Finished finished = run(ludus(arguments));
    EXPECT_EQ(finished.status, 1) << cause;
    EXPECT_THAT(finished.errors, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace ludus::test
