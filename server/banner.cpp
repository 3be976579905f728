#include "server/banner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

#include "common/text/ascii.hpp"
#include "server/api/qr_code.hpp"

namespace ludus {
namespace {

constexpr size_t most_other_addresses = 3;

std::string labelled(std::string_view label, std::string_view text) { return fmt::format("  {:<20}{}\n", label, text); }

const char* remark_on(const api::Origin& origin) {
  return api::is_local_host(origin.host) ? "  (on this machine only)" : "";
}

// Without colours, it is drawn for light text on a dark ground, as most terminals have.
std::string qr_lines(const std::string& url, bool in_colour) {
  constexpr int quiet_zone = 4;
  // Colours 16 and 231 are a black and a white that themes leave alone.
  const char* start = in_colour ? "\x1B[38;5;16;48;5;231m" : "";
  const char* end = in_colour ? "\x1B[0m" : "";
  std::string text;
  for (const std::string& line : qr_picture(api::qr_code_of(url), quiet_zone, in_colour ? QrInk::dark : QrInk::light)) {
    text += fmt::format("  {}{}{}\n", start, line, end);
  }
  return text;
}

std::string other_addresses(const api::Site& site, const api::Origin& first) {
  if (site.settings.public_url) return "";
  std::vector<std::string> others;
  for (const api::Origin& origin : site.own_origins()) {
    if (origin != first && others.size() < most_other_addresses) others.push_back(origin.short_text());
  }
  return others.empty() ? "" : labelled("Other addresses:", fmt::format("{}", fmt::join(others, ", ")));
}

// Pupils point their cameras at the QR code on this same screen, so a terminal draws the key as a blank grey bar.
std::string teacher_lines(const std::string& url, const std::string& key, bool in_colour) {
  const std::string shown_key = in_colour ? fmt::format("\x1B[8;38;5;244;48;5;244m{}\x1B[0m", key) : key;
  return labelled("Teach a class:", api::teacher_link(url, shown_key)) +
         labelled("", in_colour ? "(the bar hides your key: open or copy the link with it)"
                                : "(this link is your key, so do not show it to pupils)");
}

}  // namespace

std::string quoted_for_shell(const std::string& text) {
  const auto is_plain = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) || std::strchr("/._-", c); };
  if (std::ranges::all_of(text, is_plain)) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + "'";
}

std::string listening_line(const api::Site& site) {
  return fmt::format("Ludus {} is listening on http://{}", LUDUS_VERSION, authority(site.bound_address, site.port));
}

std::string local_url(const std::string& address, uint16_t port) {
  return "http://" + authority(api::is_any_address(address) ? "127.0.0.1" : address, port);
}

std::string banner(const Settings& settings, const api::Site& site, const std::string& teacher_key, bool in_colour) {
  std::string text = listening_line(site) + "\n\n";

  const api::Origin browser = site.origin_for_others();
  text += labelled("Play in a browser:", browser.url() + remark_on(browser));
  text += "\n" + qr_lines(browser.url(), in_colour) + "\n";

  const std::string for_terminal = browser.is_https ? browser.url() : authority(browser.host, browser.port);
  text += labelled("Or in a terminal:",
                   fmt::format("{} --server {}{}", settings.client_command, for_terminal, remark_on(browser)));
  text += other_addresses(site, browser);
  if (settings.school_network.is_set()) text += labelled("Outside the school:", "only with a card or a key");
  const std::string admin_command =
      fmt::format("{} admin --data-dir {}", settings.client_command, quoted_for_shell(settings.folder.path.string()));
  text += labelled("Administer it with:", admin_command + " --help");
  text += labelled("Admin token:",
                   settings.admin_token ? "the one you gave" : "in " + settings.folder.admin_token_file().string());
  text += labelled("Top tens:", browser.url() + "/top");
  if (teacher_key.empty()) {
    text += labelled("A teacher's link:", admin_command + " teachers add NAME");
  } else {
    // This machine's own address stays the same on any network, and keeps the key off the wire.
    const std::string url = settings.site.public_url ? browser.url() : local_url(site.bound_address, site.port);
    text += "\n" + teacher_lines(url, teacher_key, in_colour);
  }
  return text + "\nCtrl-C stops the server. Running games go on when it starts again.\n";
}

}  // namespace ludus
