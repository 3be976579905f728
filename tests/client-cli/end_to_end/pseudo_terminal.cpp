#include "tests/client-cli/end_to_end/pseudo_terminal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <regex>
#include <stdexcept>
#include <utility>

namespace ludus::test {
namespace {

using SteadyClock = std::chrono::steady_clock;

bool becomes_readable(int descriptor, SteadyClock::time_point deadline) {
  pollfd watched{.fd = descriptor, .events = POLLIN};
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - SteadyClock::now()).count();
  return left > 0 && ::poll(&watched, 1, static_cast<int>(left)) > 0;
}

VTermRect whole_screen(const VTerm* emulator) {
  VTermRect all{};
  vterm_get_size(emulator, &all.end_row, &all.end_col);
  return all;
}

}  // namespace

PseudoTerminal::PseudoTerminal(const Command& command) : emulator_(vterm_new(24, 80)) {
  static constexpr VTermScreenCallbacks callbacks{.settermprop = [](VTermProp property, VTermValue* value, void* user) {
    auto& self = *static_cast<PseudoTerminal*>(user);
    if (property == VTERM_PROP_ALTSCREEN) self.on_alternate_screen_ = value->boolean != 0;
    if (property == VTERM_PROP_CURSORVISIBLE) self.cursor_visible_ = value->boolean != 0;
    if (property == VTERM_PROP_MOUSE) self.reports_mouse_ = value->number != 0;
    return 1;
  }};
  vterm_set_utf8(emulator_, 1);
  VTermScreen* screen = vterm_obtain_screen(emulator_);
  vterm_screen_set_callbacks(screen, &callbacks, this);
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_reset(screen, 1);

  int slave = -1;
  const winsize size{.ws_row = 24, .ws_col = 80};
  if (::openpty(&master_, &slave, nullptr, nullptr, &size) != 0) throw std::runtime_error("cannot open a terminal");
  ::fcntl(master_, F_SETFD, FD_CLOEXEC);
  ::tcgetattr(master_, &original_modes_);
  pid_ = ::fork();
  if (pid_ < 0) throw std::runtime_error("cannot fork");
  if (pid_ == 0) {
    const rlimit no_core_files{};
    ::setrlimit(RLIMIT_CORE, &no_core_files);
    // A test runner in the background may have these ignored, and that is inherited.
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP}) std::signal(number, SIG_DFL);
    ::login_tty(slave);
    exec_command(command);
  }
  ::close(slave);
}

PseudoTerminal::~PseudoTerminal() {
  if (pid_ > 0) {
    signal(SIGKILL);
    ::waitpid(pid_, nullptr, 0);
  }
  hang_up();
  vterm_free(emulator_);
}

void PseudoTerminal::type(std::string_view keys) const {
  if (::write(master_, keys.data(), keys.size()) != std::ssize(keys)) throw std::runtime_error("cannot type");
}

void PseudoTerminal::click_on(std::string_view text, Button button) {
  wait_for(text);
  const std::string shown = screen();
  const std::string above = shown.substr(0, shown.find(text));
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  const auto column = std::ranges::count_if(above.substr(above.rfind('\n') + 1), starts_character);
  // The emulator writes the report, so it sends none unless the program has asked for them.
  vterm_mouse_move(emulator_, static_cast<int>(std::ranges::count(above, '\n')), static_cast<int>(column),
                   VTERM_MOD_NONE);
  for (const bool pressed : {true, false}) vterm_mouse_button(emulator_, button, pressed, VTERM_MOD_NONE);
  std::array<char, 4096> reports{};
  type({reports.data(), vterm_output_read(emulator_, reports.data(), reports.size())});
}

void PseudoTerminal::resize(int columns, int rows) {
  vterm_set_size(emulator_, rows, columns);
  const winsize size{.ws_row = static_cast<uint16_t>(rows), .ws_col = static_cast<uint16_t>(columns)};
  ::ioctl(master_, TIOCSWINSZ, &size);
}

void PseudoTerminal::signal(int number) const {
  if (pid_ > 0) ::kill(pid_, number);
}

void PseudoTerminal::hang_up() {
  if (master_ >= 0) ::close(std::exchange(master_, -1));
}

// False once nobody has the terminal open.
bool PseudoTerminal::read_some(SteadyClock::time_point deadline, std::string_view what) {
  if (!becomes_readable(master_, deadline)) {
    throw std::runtime_error(fmt::format("gave up waiting for {}\n{}", what, screen()));
  }
  std::array<char, 65536> block{};
  const ssize_t size = ::read(master_, block.data(), block.size());
  if (size <= 0) return false;
  raw_output_.append(block.data(), static_cast<size_t>(size));
  // The emulator heeds only the first mode that a sequence sets, and curses sets two at once for the mouse.
  static const std::regex two_modes("(\x1b\\[\\?)([0-9]+);([0-9]+)([hl])");
  const std::string bytes = std::regex_replace(std::string(block.data(), size), two_modes, "$1$2$4$1$3$4");
  vterm_input_write(emulator_, bytes.data(), bytes.size());
  return true;
}

void PseudoTerminal::wait_until(const std::function<bool()>& condition, std::string_view what) {
  const auto deadline = SteadyClock::now() + patience;
  while (!condition()) {
    if (!read_some(deadline, what)) throw std::runtime_error(fmt::format("ended before {}\n{}", what, screen()));
  }
}

void PseudoTerminal::wait_for(std::string_view text) {
  wait_until([&] { return shows(text); }, fmt::format("\"{}\"", text));
}

void PseudoTerminal::wait_until_gone(std::string_view text) {
  wait_until([&] { return !shows(text); }, fmt::format("the end of \"{}\"", text));
}

int PseudoTerminal::wait_for_exit() {
  const auto deadline = SteadyClock::now() + patience;
  while (master_ >= 0 && read_some(deadline, "the exit")) {
  }
  int status = 0;
  ::waitpid(std::exchange(pid_, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::string PseudoTerminal::screen() const {
  std::string text(size_t{1} << 17U, '\0');
  text.resize(vterm_screen_get_text(vterm_obtain_screen(emulator_), text.data(), text.size(), whole_screen(emulator_)));
  return text;
}

bool PseudoTerminal::shows_colour() const {
  const VTermRect all = whole_screen(emulator_);
  for (int row = 0; row < all.end_row; ++row) {
    for (int column = 0; column < all.end_col; ++column) {
      VTermScreenCell cell{};
      vterm_screen_get_cell(vterm_obtain_screen(emulator_), {.row = row, .col = column}, &cell);
      if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) return true;
    }
  }
  return false;
}

bool PseudoTerminal::has_original_modes() const {
  termios modes{};
  ::tcgetattr(master_, &modes);
  return modes.c_lflag == original_modes_.c_lflag && modes.c_iflag == original_modes_.c_iflag &&
         modes.c_oflag == original_modes_.c_oflag;
}

}  // namespace ludus::test
