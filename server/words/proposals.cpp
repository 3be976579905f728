#include "server/words/proposals.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::words {

Proposals::Proposals(Runtime& runtime, store::Store& store, store::Stored<games::Library>& library)
    : runtime_(runtime), library_(library), by_word_(store) {
  for (const store::ProposalRow& row : store::load_proposals(store.database())) by_word_.loading()[row.word] = row;
  library_.loading() = library_after_change({"approved", "rejected", "added", "banned"});
}

const store::ProposalRow& Proposals::named(std::string_view word) const {
  const auto found = by_word_->find(word);
  if (found == by_word_->end())
    throw Refusal("not_found", "Nobody has proposed \"{word}\".", {{"word", excerpt(word)}});
  if (is_admins(found->second)) {
    throw Refusal("not_found",
                  found->second.status == "added" ? "\"{word}\" is no proposal: the admin has added it."
                                                  : "\"{word}\" is no proposal: the admin has banned it.",
                  {{"word", word}});
  }
  return found->second;
}

void Proposals::add(const std::string& word) {
  const auto known = by_word_->find(word);
  if (known != by_word_->end() && is_admins(known->second)) return;
  if (known == by_word_->end() && by_word_->size() - count_admins() >= max_proposals) {
    throw Refusal("limit_reached",
                  "The server has its limit of {most} proposed words. Ask your teacher to remove some.",
                  {{"most", max_proposals}});
  }
  store::ProposalRow row =
      known == by_word_->end() ? store::ProposalRow{word, "pending", 0, runtime_.wall_time()} : known->second;
  if (library_->trusts_players()) row.status = "approved";
  if (row.status == "rejected") {
    throw Refusal("not_allowed", "{word} has been proposed before, and was rejected.", {{"word", ascii_upper(word)}});
  }
  ++row.times;
  change(word, row);
}

void Proposals::rule(const std::string& word, bool is_approved) {
  store::ProposalRow row = named(word);
  row.status = is_approved ? "approved" : "rejected";
  change(word, row);
}

void Proposals::remove(const std::string& word) {
  named(word);
  change(word, std::nullopt);
}

void Proposals::check_admins_ruling(const std::string& word, bool is_added) const {
  if (is_added && games::Library::is_offensive(word))
    throw Refusal("bad_request", "An offensive word cannot be added.");
  const auto known = by_word_->find(word);
  if ((known == by_word_->end() || !is_admins(known->second)) && count_admins() >= max_admins_words) {
    throw Refusal("limit_reached", "The server has its limit of {most} added and banned words. Forget some.",
                  {{"most", max_admins_words}});
  }
}

void Proposals::rule_as_admin(const std::string& word, bool is_added) {
  check_admins_ruling(word, is_added);
  change(word, store::ProposalRow{word, is_added ? "added" : "banned", 0, runtime_.wall_time()});
}

void Proposals::forget_admins(const std::string& word) {
  const auto known = by_word_->find(word);
  if (known == by_word_->end() || !is_admins(known->second)) {
    throw Refusal("not_found", "\"{word}\" has been neither added nor banned.", {{"word", excerpt(word)}});
  }
  change(word, std::nullopt);
}

void Proposals::change(const std::string& word, const std::optional<store::ProposalRow>& row) {
  const auto known = by_word_->find(word);
  const std::string before = known == by_word_->end() ? "" : known->second.status;
  const std::string after = row ? row->status : "";
  ByWord& rows = by_word_.change_at({word}, [word, row](store::Database& db) {
    row ? store::save_proposal(db, *row) : store::delete_proposal(db, word);
  });
  rows.erase(word);
  if (row) rows.emplace(word, *row);
  // The library is made from the rows, so it has nothing of its own to write.
  if (before != after) library_.change([](store::Database&) {}) = library_after_change({before, after});
}

WordList Proposals::words_that_are(std::initializer_list<std::string_view> statuses) const {
  std::vector<std::string_view> words;
  for (const auto& [word, row] : *by_word_) {
    if (std::ranges::count(statuses, row.status) > 0) words.emplace_back(word);
  }
  return WordList(std::move(words));
}

// It makes anew only the lists of those statuses.
games::Library Proposals::library_after_change(std::initializer_list<std::string_view> statuses) const {
  const auto touches = [statuses](std::string_view status) { return std::ranges::count(statuses, status) > 0; };
  games::Library library = *library_;
  if (touches("approved") || touches("added"))
    library = library.with_approved_words(words_that_are({"approved", "added"}));
  if (touches("rejected")) library = library.with_rejected_words(words_that_are({"rejected"}));
  if (touches("added")) library = library.with_added_words(words_that_are({"added"}));
  if (touches("banned")) library = library.with_banned_words(words_that_are({"banned"}));
  return library;
}

}  // namespace ludus::words
