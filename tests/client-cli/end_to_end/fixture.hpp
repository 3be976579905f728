#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/client-cli/end_to_end/pseudo_terminal.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {

using Strings = std::vector<std::string>;
using testing::HasSubstr;
using testing::Not;

// The board of the example in Bog's rules.
inline constexpr const char* example_board = "acdtcreovbioatwl";

// A user with an empty home folder.
class WithHome : public testing::Test {
 protected:
  // The client. A variable given here wins over the usual ones.
  Command ludus(Strings arguments, Strings environment = {}) const;

  TempFolder home;
};

// The same user, and a server to play on.
class WithServer : public WithHome {
 protected:
  Command client(Strings arguments, Strings environment = {}) const;
  Finished admin(Strings arguments, std::string_view input = "") const;

  // Runs a script in plain mode, which must succeed, and gives its output.
  std::string script(const std::string& name, std::string_view lines) const;

  // Replaces a target list, so that a test can win a ranked game.
  void set_targets(const std::string& length, std::string_view words) const;

  ServerProcess server;
};

// The first room code that follows the word "room".
std::string room_code_in(const std::string& text);

}  // namespace ludus::test
