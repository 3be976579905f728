#include "client-cli/plain/plain.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <iostream>

#include "client-cli/plain/console.hpp"

namespace ludus::client {
namespace {

// Passes on each whole line that has come. False at the end of the input.
bool read_lines(Console& console, std::string& unfinished) {
  std::array<char, 4096> block{};
  const ssize_t size = ::read(STDIN_FILENO, block.data(), block.size());
  if (size < 0 && (errno == EINTR || errno == EAGAIN)) return true;
  unfinished += size > 0 ? std::string_view(block.data(), static_cast<size_t>(size)) : "\n";
  for (size_t end = 0; (end = unfinished.find('\n')) != std::string::npos; unfinished.erase(0, end + 1)) {
    console.enter(unfinished.substr(0, end));
  }
  return size > 0;
}

}  // namespace

void run_plain(Session& session, CommandTable table) {
  const bool person_is_typing = ::isatty(STDIN_FILENO);
  Console console(session, table, std::cout, person_is_typing);
  std::string unfinished;
  bool input_is_open = true;
  while (true) {
    console.update();
    if (console.has_quit()) break;
    // Somebody who has pressed Ctrl-D, or whose terminal has gone, does not wait for their turn or a lost server.
    const bool answer_is_near = session.busy() && !session.party.is_cut_off();
    const bool is_done = console.is_idle() && !console.awaits_admission();
    if (!input_is_open && (is_done || (person_is_typing && !answer_is_near))) {
      if (console.is_collecting_text()) console.say("The list was not stored: its last line must be a full stop.");
      return;
    }
    // A script is read only as fast as it is done, however long it is.
    const bool wants_input = input_is_open && (person_is_typing || console.is_idle());
    if (session.loop.wait(wants_input ? STDIN_FILENO : -1, console.narrator().next_warning()) !=
        EventLoop::Input::none) {
      input_is_open = read_lines(console, unfinished);
    }
  }
  session.leave_unless_playing();
}

}  // namespace ludus::client
