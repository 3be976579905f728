#include "server/words/server_targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/store/targets.hpp"

namespace ludus::words {
namespace {

template <class Words>
WordList merged(const WordList& list, const Words& more) {
  std::vector<std::string_view> words = list.words();
  words.insert(words.end(), more.begin(), more.end());
  return WordList(std::move(words));
}

struct ReadTargets {
  std::vector<std::string> added;
  std::vector<SkippedLine> skipped;
  std::vector<tables::Column> columns;
  WordList list;
};

std::optional<std::string> why_not_added(const std::string& word, size_t length, const games::Library& library) {
  if (word.size() != length) return fmt::format("has {}, not {}", count_of(std::ssize(word), "letter"), length);
  if (games::Library::is_offensive(word)) return "is offensive";
  if (library.refuses(word)) return "is banned";
  if (library.targets(length).contains(word)) return "is already in the list";
  return std::nullopt;
}

ReadTargets read_targets(const EncodedText& sent, std::span<const tables::Role> roles, size_t length,
                         const games::Library& library) {
  const WordList& list = library.listed_targets(length);
  const auto screen = [&](const std::string& word) { return why_not_added(word, length, library); };
  TargetReading file =
      refusing_bad_file([&] { return read_target_list(sent.decoded(), roles, max_target_file_lines, screen); });
  ReadTargets read{.skipped = std::move(file.skipped), .columns = std::move(file.columns)};
  std::ranges::move(file.problems, std::back_inserter(read.skipped));
  // These lists have no chapters, so a word that is in two of the file's counts once.
  std::unordered_map<std::string_view, size_t> first_lines;
  for (const TargetEntry& entry : file.words) {
    if (const auto [first, is_new] = first_lines.emplace(entry.word, entry.line); is_new) {
      read.added.push_back(entry.word);
    } else {
      read.skipped.push_back({entry.line, entry.word, fmt::format("repeats line {}", first->second)});
    }
  }
  if (list.size() + read.added.size() > max_targets_per_length) {
    throw Refusal("too_large", "A list can have at most {most} targets, and this one would have {count}.",
                  {{"most", max_targets_per_length}, {"count", list.size() + read.added.size()}});
  }
  std::ranges::stable_sort(read.skipped, {}, &SkippedLine::line);
  read.list = merged(list, read.added);
  return read;
}

}  // namespace

ServerTargets::ServerTargets(Runtime& runtime, store::Store& store, store::Stored<games::Library>& library)
    : runtime_(runtime), library_(library), used_(store) {
  for (size_t length = games::shortest_target; length <= games::longest_target; ++length) {
    const store::TargetListRow row = store::load_target_list(store.database(), length);
    if (row.erased) library_.loading() = library_->with_targets(length, {});
    if (!row.added.empty())
      library_.loading() = library_->with_targets(length, merged(library_->listed_targets(length), row.added));
    used_.loading().insert(row.used.begin(), row.used.end());
  }
}

size_t ServerTargets::count_used(size_t length) const {
  const auto is_used = [this](std::string_view word) { return used_->contains(std::string(word)); };
  return static_cast<size_t>(std::ranges::count_if(library_->targets(length).words(), is_used));
}

size_t ServerTargets::count_used_in_latin(size_t length) const {
  return static_cast<size_t>(std::ranges::count_if(
      *used_, [length](const std::string& mark) { return mark.size() == length && !is_lower_letters(mark); }));
}

void ServerTargets::mark(const games::WordReport& deal) {
  unmark(deal.freed);
  if (deal.used.empty()) return;
  used_.change_at(deal.used, [words = deal.used](store::Database& db) { store::mark_targets(db, words); })
      .insert(deal.used.begin(), deal.used.end());
}

void ServerTargets::unmark(std::vector<std::string> words) {
  std::erase_if(words, [this](const std::string& word) { return !used_->contains(word); });
  if (words.empty()) return;
  games::UsedWords& used = used_.change_at(words, [words](store::Database& db) { store::unmark_targets(db, words); });
  for (const std::string& word : words) used.erase(word);
}

void ServerTargets::clear_marks(size_t length) {
  std::erase_if(used_.change([length](store::Database& db) { store::clear_marks(db, length); }),
                [length](const std::string& word) { return word.size() == length; });
}

void ServerTargets::erase(size_t length) {
  std::vector<std::string> english;
  std::ranges::copy_if(*used_, std::back_inserter(english),
                       [length](const std::string& mark) { return mark.size() == length && is_lower_letters(mark); });
  unmark(std::move(english));
  replace(length, {}, [length](store::Database& db) { store::erase_targets(db, length); });
}

void ServerTargets::restore_built_in(size_t length) {
  replace(length, merged(library_->listed_targets(length), games::Library::built_in().targets(length).words()),
          [length](store::Database& db) { store::restore_built_in_targets(db, length); });
}

void ServerTargets::import(size_t length, std::shared_ptr<const EncodedText> file, std::vector<tables::Role> roles,
                           std::function<void(const std::function<Import()>&)> done) {
  auto read = [length, file, roles, library = *library_] { return read_targets(*file, roles, length, library); };
  auto add = [this, length, file = std::move(file), roles = std::move(roles), library = *library_,
              done = std::move(done)](std::future<ReadTargets> result) {
    const bool list_has_changed = &library.listed_targets(length) != &library_->listed_targets(length);
    if (list_has_changed) return import(length, file, roles, done);
    done([&] {
      ReadTargets targets = result.get();
      Import outcome{
          .added = targets.added.size(), .skipped = std::move(targets.skipped), .columns = std::move(targets.columns)};
      replace(length, std::move(targets.list),
              [added = std::move(targets.added)](store::Database& db) { store::add_targets(db, added); });
      return outcome;
    });
  };
  runtime_.in_background(std::move(read), std::move(add));
}

void ServerTargets::replace(size_t length, WordList words, store::Store::Write write) {
  library_.change(std::move(write)) = library_->with_targets(length, std::move(words));
}

}  // namespace ludus::words
