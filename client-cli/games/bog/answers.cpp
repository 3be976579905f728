#include "client-cli/games/bog/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/bog/solution.hpp"
#include "client-cli/games/bog/state.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::bog {

Answer answer_to(const Json& action, const Reply& reply) {
  const std::string word = action.at("word");
  const std::string shown = ascii_upper(excerpt(word));
  if (reply.reason == "offensive") return {.sentence = reply.message};
  if (reply.error == "unknown_word" && reply.reason.empty()) {
    return {.sentence = shown + " is not in the dictionary. Is it a real word?", .if_yes = propose_action(word)};
  }
  if (!reply.ok()) {
    // With several words under way, a refusal is of no use unless it names its word.
    const bool names_word = reply.params.contains("word");
    return {.sentence = names_word ? reply.message : fmt::format("{}: {}", shown, reply.message)};
  }
  if (const std::vector<Sense> senses = read_senses(reply.fields); !senses.empty()) {
    return {.sentence = fmt::format("{} scores {}. {}.", ascii_upper(reply.fields.value("word", word)),
                                    count_of(reply.fields.at("points"), "point"), senses.front().definition())};
  }
  if (reply.fields.value("status", "") == "pending") {
    return {.sentence = shown + " waits for the teacher, and scores nothing until it is approved."};
  }
  return {.sentence = fmt::format("{} {} {}.", shown, action.at("type") == "propose" ? "counts at once, for" : "scores",
                                  count_of(reply.fields.at("points"), "point"))};
}

Texts news_of_proposals(const Room& before, const Room& after) {
  const std::vector<Proposal> now = read_sheet(after).proposals;
  Texts sentences;
  for (const Proposal& old : read_sheet(before).proposals) {
    const auto same = std::ranges::find(now, old.word, &Proposal::word);
    if (same != now.end() && same->status != old.status) {
      sentences.push_back(fmt::format("The teacher has {} {}.", same->status, same->word));
    }
  }
  return sentences;
}

}  // namespace ludus::client::bog
