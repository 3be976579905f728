#include <fmt/format.h>

#include "client-cli/games/target_word/parts.hpp"
#include "client-cli/games/target_word/state.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::target_word {

Texts transcript_so_far(const Room& room) {
  const State state = read_state(room);
  Texts lines{
      fmt::format("{}Target Word, {} letters: the probes so far", state.is_latin ? "Latin " : "", state.length)};
  for (const size_t seat : room.listed_seats()) {
    const Hunt& hunt = state.hunts.at(seat);
    std::vector<Texts> rows;
    rows.reserve(hunt.probes.size());
    for (const Probe& probe : hunt.probes)
      rows.push_back({fmt::format("{:>3}", rows.size() + 1), probe.word, probe.result});
    append(lines, {"", fmt::format("{}: {}", room.seats[seat].name, count_of(std::ssize(rows), "probe"))});
    append(lines, hunt.glosses);
    append(lines, tabulate(rows, "rll"));
  }
  return lines;
}

}  // namespace ludus::client::target_word
