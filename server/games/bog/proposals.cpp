#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/words/cubes.hpp"
#include "protocol/refusal.hpp"
#include "server/games/bog/round.hpp"

namespace ludus::games::bog {
namespace {

// An unchecked word is one that nobody but a player has vouched for.
Event ruling_event(const std::string& word, bool is_approved, bool is_unchecked) {
  return {{"type", "ruling"}, {"word", word}, {"approved", is_approved}, {"unchecked", is_unchecked}};
}

}  // namespace

const Proposal* Searcher::proposal_of(const std::string& word) const {
  const auto found = std::ranges::find(proposals, word, &Proposal::word);
  return found == proposals.end() ? nullptr : &*found;
}

Decision Round::decide_proposal(Seat seat, const std::string& word, const Library& library) const {
  const Json counted = {{"status", "approved"}, {"points", points_for(word.size())}};
  if (knows(word)) return {.events = {find_event(seat, word)}, .reply = counted};

  if (library.refuses(word)) throw Refusal("not_allowed", "That word is not allowed.").because("offensive");
  if (searchers_[seat].proposal_of(word)) {
    throw Refusal("repeated", fmt::format("You have already proposed {}.", ascii_upper(word)));
  }
  if (word.size() > longest_proposal) {
    throw Refusal("limit_reached", fmt::format("A proposed word can have at most {} letters.", longest_proposal));
  }
  if (searchers_[seat].proposals.size() >= max_proposals_per_player) {
    throw Refusal("limit_reached", fmt::format("You can propose {} words in a round.", max_proposals_per_player));
  }

  Decision decision{.reply = {{"status", "pending"}, {"points", 0}}, .proposal = word};
  decision.events.push_back({{"type", "proposal"}, {"seat", seat}, {"word", word}});
  const bool was_approved_since_deal = library.approved_words().contains(word);
  if (was_approved_since_deal || library.trusts_players()) {
    decision.reply = counted;
    decision.events.push_back(ruling_event(word, true, library.trusts_players()));
    for (const Seat waiting : waiting_for(word)) decision.events.push_back(find_event(waiting, word));
    decision.events.push_back(find_event(seat, word));
  }
  return decision;
}

std::vector<std::string> Round::proposed_words() const {
  std::vector<std::string> words;
  for (const Searcher& searcher : searchers_) {
    for (const Proposal& proposal : searcher.proposals) words.push_back(proposal.word);
  }
  return words;
}

// Whoever has finished is not among them: their result is stored, and stays as it is.
std::vector<Seat> Round::waiting_for(const std::string& word) const {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < searchers_.size(); ++seat) {
    if (awaits(seat) && searchers_[seat].proposal_of(word)) seats.push_back(seat);
  }
  return seats;
}

// An approved word scores for those who proposed it, and from then on it is one of the round's words for good.
Events Round::follow_ruling(const std::string& word, bool is_approved) const {
  const std::vector<Seat> waiting = waiting_for(word);
  if (waiting.empty() || knows(word)) return {};
  Events events;
  events.push_back(ruling_event(word, is_approved, false));
  if (!is_approved) return events;
  for (const Seat seat : waiting) events.push_back(find_event(seat, word));
  return events;
}

void Round::apply_ruling(const Event& ruling) {
  const auto word = ruling.at("word").get<std::string>();
  const bool is_approved = ruling.at("approved");
  if (is_approved) approved_.insert(word);
  for (Searcher& searcher : searchers_) {
    if (searcher.outcome) continue;
    if (ruling.at("unchecked")) searcher.played_with_unchecked_word = true;
    const auto proposal = std::ranges::find(searcher.proposals, word, &Proposal::word);
    if (proposal != searcher.proposals.end()) proposal->status = is_approved ? "approved" : "rejected";
  }
}

std::optional<std::string> Round::why_unranked(Seat seat) const {
  if (searchers_[seat].played_with_unchecked_word) return "A proposed word was counted.";
  return std::nullopt;
}

}  // namespace ludus::games::bog
