#include "server/words/dictionary_loader.hpp"

#include <algorithm>

#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/store/dictionaries.hpp"

namespace ludus::words {
namespace {

constexpr size_t part_bytes = size_t{128} * 1024;

const char* screen_offensive(std::string_view word) {
  return games::Library::is_offensive(word) ? "offensive" : nullptr;
}

DictionaryLoader::Loaded read_dictionary(const EncodedText& sent, const std::string& name) {
  DictionaryLoader::Loaded loaded;
  refusing_bad_file([&] {
    DictionaryFile file(sent.decoded(), screen_offensive);
    file.require_words();
    loaded.dictionary = std::make_shared<games::Dictionary>(file.sort());
    loaded.dropped = file.dropped();
  });
  loaded.name = name.empty() ? hash_token(loaded.dictionary->lines()).substr(0, 16) : name;
  loaded.dictionary->index();  // now, so that the first deal need not wait for it
  return loaded;
}

bool is_sound(std::string_view lines) {
  const std::vector<std::string_view> words = split_terminated(lines, '\n');
  return lines.ends_with('\n') && std::ranges::is_sorted(words) && std::ranges::all_of(words, is_lower_letters);
}

}  // namespace

DictionaryLoader::DictionaryLoader(Runtime& runtime, store::Store& store, store::Stored<games::Library>& library)
    : runtime_(runtime),
      store_(store),
      library_(library),
      last_version_(store::load_last_dictionary_version(store.database())) {
  games::Dictionaries dictionaries;
  for (store::DictionaryRow& row : store::load_dictionaries(store.database())) {
    if (!is_sound(row.text)) throw store::StorageError("a stored Bog dictionary is damaged");
    if (row.name != games::admins_dictionary) word_lists_.push_back(row.name);
    dictionaries[row.name] = std::make_shared<games::Dictionary>(std::move(row.text));
  }
  library_.loading() = library_->with_dictionaries(std::move(dictionaries));
}

void DictionaryLoader::replace(EncodedText file, Done done) {
  enqueue({std::make_shared<EncodedText>(std::move(file)), {games::admins_dictionary}, std::move(done)});
}

void DictionaryLoader::restore_built_in(Done done) { enqueue({nullptr, {games::admins_dictionary}, std::move(done)}); }

void DictionaryLoader::add_word_list(EncodedText file, Done done) {
  enqueue({std::make_shared<EncodedText>(std::move(file)), {}, std::move(done)});
}

void DictionaryLoader::enqueue(Job job) {
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) read();
}

void DictionaryLoader::read() {
  Job& job = jobs_.front();
  if (!job.file) return put_in_use();
  runtime_.in_background([file = std::move(job.file), name = job.loaded.name] { return read_dictionary(*file, name); },
                         [this, &job](std::future<Loaded> loaded) {
                           try {
                             job.loaded = loaded.get();
                           } catch (const std::exception&) {
                             return finish(std::current_exception());
                           }
                           if (std::ranges::find(word_lists_, job.loaded.name) != word_lists_.end())
                             return finish(nullptr);
                           ++last_version_;
                           store_part(0);
                         });
}

void DictionaryLoader::store_part(size_t offset) {
  const auto dictionary = jobs_.front().loaded.dictionary;
  if (offset >= dictionary->lines().size()) return put_in_use();
  store_.write([dictionary, offset, version = last_version_](store::Database& db) {
    store::add_dictionary_part(db, version, dictionary->lines().substr(offset, part_bytes));
  });
  once_stored([this, offset] { store_part(offset + part_bytes); });
}

void DictionaryLoader::put_in_use() {
  const Loaded& loaded = jobs_.front().loaded;
  const bool is_word_list = loaded.name != games::admins_dictionary;
  const bool drops_oldest = is_word_list && word_lists_.size() >= max_word_lists;
  const std::string dropped = drops_oldest ? word_lists_.front() : loaded.name;

  games::Dictionaries dictionaries = library_->dictionaries();
  dictionaries.erase(dropped);
  if (loaded.dictionary) dictionaries[loaded.name] = loaded.dictionary;
  library_.change([dropped, name = loaded.name, version = loaded.dictionary ? last_version_ : 0](store::Database& db) {
    store::forget_dictionary(db, dropped);
    if (version != 0) store::name_dictionary(db, name, version);
  }) = library_->with_dictionaries(std::move(dictionaries));
  once_stored([this, is_word_list, drops_oldest] {
    if (drops_oldest) word_lists_.pop_front();
    if (is_word_list) word_lists_.push_back(jobs_.front().loaded.name);
    finish(nullptr);
  });
}

void DictionaryLoader::finish(const std::exception_ptr& failure) {
  Job& job = jobs_.front();
  job.done([&] {
    if (failure) std::rethrow_exception(failure);
    return std::move(job.loaded);
  });
  sweep();
}

// Deletes the parts that are no longer needed, also those that a crash left behind, and then starts the next job.
void DictionaryLoader::sweep() {
  const auto has_deleted = std::make_shared<bool>();
  store_.write([has_deleted](store::Database& db) { *has_deleted = store::delete_left_over_part(db); });
  store_.when_settled([this, has_deleted](bool stored) {
    runtime_.on_main([this, goes_on = stored && *has_deleted] {
      if (goes_on) return sweep();
      jobs_.pop_front();
      if (!jobs_.empty()) read();
    });
  });
}

// The next step is a task of its own, since a callback that is told of a failure must not write.
void DictionaryLoader::once_stored(Task next) {
  store_.when_settled([this, next = std::move(next)](bool stored) {
    runtime_.on_main(stored ? next : [this] { finish(std::make_exception_ptr(storage_failure())); });
  });
}

}  // namespace ludus::words
