#include "server/rooms/vocabularies.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/store/vocabularies.hpp"

namespace ludus::rooms {

Vocabularies::Vocabularies(store::Store& store, CurrentLibrary& library) : library_(library) {
  games::Vocabularies all;
  for (const store::VocabularyRow& row : store::load_vocabularies(store.database())) {
    all[row.key] = std::make_shared<games::Vocabulary>(row.name, row.text);
  }
  library_.load(library_->with_vocabularies(std::move(all)));
}

VocabularyPtr Vocabularies::named(std::string_view name) const {
  VocabularyPtr vocabulary = library_->vocabulary(name);
  if (!vocabulary) throw Refusal("not_found", fmt::format("There is no vocabulary \"{}\".", excerpt(name)));
  return vocabulary;
}

void Vocabularies::put(const VocabularyPtr& vocabulary) {
  const store::VocabularyRow row{fold(vocabulary->name), vocabulary->name, vocabulary->list.text};
  games::Vocabularies all = library_->vocabularies();
  all[row.key] = vocabulary;
  size_t entries = 0;
  size_t bytes = 0;
  for (const auto& [key, one] : all) {
    entries += one->lexicon.words().size();
    bytes += one->list.text.size();
  }
  if (all.size() > max_vocabularies || entries > max_entries_in_all_vocabularies ||
      bytes > max_bytes_in_all_vocabularies) {
    throw Refusal("too_large",
                  fmt::format("A server keeps at most {} vocabularies, with {} entries and {} MiB of text in "
                              "all. Remove some first.",
                              max_vocabularies, max_entries_in_all_vocabularies, max_bytes_in_all_vocabularies >> 20));
  }
  library_.change(library_->with_vocabularies(std::move(all)),
                  [row](store::Database& db) { store::save_vocabulary(db, row); });
}

void Vocabularies::remove(std::string_view name) {
  const std::string key = fold(named(name)->name);
  games::Vocabularies all = library_->vocabularies();
  all.erase(key);
  library_.change(library_->with_vocabularies(std::move(all)),
                  [key](store::Database& db) { store::delete_vocabulary(db, key); });
}

}  // namespace ludus::rooms
