#include "server/rooms/proposals.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::rooms {
namespace {

bool is_approved_row(const std::optional<store::ProposalRow>& row) { return row && row->status == "approved"; }

}  // namespace

Proposals::Proposals(Runtime& runtime, store::Store& store, CurrentLibrary& library)
    : runtime_(runtime), store_(store), library_(library) {
  for (const store::ProposalRow& row : store::load_proposals(store.database())) by_word_[row.word] = row;
  library_.load(library_with_approved_words());
}

const store::ProposalRow& Proposals::named(std::string_view word) const {
  const auto found = by_word_.find(word);
  if (found == by_word_.end()) throw Refusal("not_found", fmt::format("Nobody has proposed \"{}\".", excerpt(word)));
  return found->second;
}

void Proposals::add(const std::string& word) {
  const auto known = by_word_.find(word);
  if (known == by_word_.end() && by_word_.size() >= max_proposals) {
    throw Refusal("limit_reached", fmt::format("The server has its limit of {} proposed words. Ask your teacher to "
                                               "remove some.",
                                               max_proposals));
  }
  store::ProposalRow row =
      known == by_word_.end() ? store::ProposalRow{word, "pending", 0, runtime_.wall_time()} : known->second;
  if (library_->trusts_players()) row.status = "approved";
  if (row.status == "rejected") {
    throw Refusal("not_allowed", fmt::format("{} has been proposed before, and was rejected.", ascii_upper(word)));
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

void Proposals::change(const std::string& word, const std::optional<store::ProposalRow>& row) {
  const auto before = put(word, row);
  library_.change(
      is_approved_row(before) == is_approved_row(row) ? *library_ : library_with_approved_words(),
      [word, row](store::Database& db) { row ? store::save_proposal(db, *row) : store::delete_proposal(db, word); });
  store_.when_settled([this, word, before](bool stored) {
    if (!stored) put(word, before);
  });
}

// Sets or erases the word's row, and returns the one that was there.
std::optional<store::ProposalRow> Proposals::put(const std::string& word,
                                                 const std::optional<store::ProposalRow>& row) {
  const auto before = by_word_.extract(word);
  if (row) by_word_.emplace(word, *row);
  return before ? std::optional(before.mapped()) : std::nullopt;
}

games::Library Proposals::library_with_approved_words() const {
  std::vector<std::string_view> words;
  for (const auto& [word, row] : by_word_) {
    if (row.status == "approved") words.emplace_back(word);
  }
  return library_->with_approved_words(WordList(std::move(words)));
}

}  // namespace ludus::rooms
