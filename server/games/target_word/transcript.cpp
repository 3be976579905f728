#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

std::string how_it_ended(const Hunter& hunter) {
  const std::string probes = count_of(std::ssize(hunter.probes), "probe");
  const std::string target = ascii_upper(hunter.target);
  if (hunter.outcome == Outcome::finished) return fmt::format("found {} in {}", target, probes);
  return fmt::format("{} after {}; the target was {}", hunter.outcome == Outcome::gave_up ? "gave up" : "was stopped",
                     probes, target);
}

}  // namespace

std::string Hunt::transcript_for(std::span<const std::string> names, std::optional<Seat> reader) const {
  std::string text = fmt::format("Target Word, {} letters\n", length());
  for (Seat seat = 0; seat < hunters_.size(); ++seat) {
    if (names[seat].empty()) continue;
    const Hunter& hunter = hunters_[seat];
    text += fmt::format("\n{} {}. Playing time {}.\n", names[seat], how_it_ended(hunter), clock_time(hunter.play_time));
    size_t number = 0;
    for (const Probe& probe : hunter.probes) {
      const std::string word = seat == reader ? probe.word : probe.in_public().word;
      text += fmt::format("{:4}. {}  {}\n", ++number, ascii_upper(word), Json(probe.result).get<std::string>());
    }
  }
  return text;
}

}  // namespace ludus::games::target_word
