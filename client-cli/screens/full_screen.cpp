#include "client-cli/screens/full_screen.hpp"

#include <unistd.h>

#include <csignal>

#include "client-cli/screens/app.hpp"
#include "client-cli/terminal/input.hpp"
#include "client-cli/terminal/terminal.hpp"

namespace ludus::client {

int run_full_screen(Session& session, CommandTable table) {
  constexpr int signal_status_base = 128;
  int stopped_by = 0;
  bool window_changed = false;
  bool asked_to_suspend = false;
  App app(session, table);
  if (session.server.is_private() && app.messages().message().text.empty()) app.messages().say(private_server_notice);

  EventLoop& loop = session.loop;
  for (const int number : {SIGHUP, SIGINT, SIGTERM}) loop.on_signal(number, [&, number] { stopped_by = number; });
  for (const int number : {SIGWINCH, SIGCONT}) loop.on_signal(number, [&] { window_changed = true; });
  loop.on_signal(SIGTSTP, [&] { asked_to_suspend = true; });

  const terminal::FullScreen full_screen;
  while (!app.has_quit()) {
    Canvas canvas = terminal::blank_canvas();
    app.draw(canvas);
    terminal::use_mouse(app.uses_mouse());
    terminal::show(canvas);

    if (loop.wait(STDIN_FILENO, app.next_tick()) == EventLoop::Input::gone) stopped_by = SIGHUP;
    if (stopped_by != 0) return signal_status_base + stopped_by;
    if (std::exchange(asked_to_suspend, false)) terminal::suspend();
    if (std::exchange(window_changed, false)) terminal::adopt_window_size();
    app.update();
    while (const auto key = app.has_quit() ? std::nullopt : terminal::read_key()) app.press(*key);
  }
  session.leave_unless_playing();
  return 0;
}

}  // namespace ludus::client
