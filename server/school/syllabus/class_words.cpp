#include "server/school/syllabus/class_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/random/token.hpp"
#include "server/school/marking/marking.hpp"
#include "server/words/lists/owned_lists.hpp"
#include "server/words/lists/rows.hpp"

namespace ludus::school {
namespace {

std::string hash_of_entries(const games::LatinWords& words) {
  std::vector<std::string> entries;
  entries.reserve(words.dealt().size());
  for (const latin::Word* word : words.dealt()) entries.push_back(latin::entry_of(*word));
  std::ranges::sort(entries);
  return hash_token(to_text(entries));
}

SyllabusWarning stopping_warning(const std::string& cause) {
  return {cause + " Latin games cannot start from the syllabus until you choose its words again.", true};
}

}  // namespace

ClassWords::ClassWords(words::WordBank& bank, const store::ClassRow& school_class)
    : class_(school_class),
      loader_(&bank.lists()),
      library_(bank.library()),
      owners_(words::owners_for_class(school_class.id, school_class.teacher)) {}

games::Library ClassWords::library_for(store::Database& database, const Json& options) const {
  const games::Library library = loader_->with_chosen_lists(database, owners_, options, library_);
  const bool has_typed_answers = options.contains("answering") && options.at("answering") == "type";
  return has_typed_answers ? library.with_rulings(rulings_of(database, class_.teacher)) : library;
}

games::LatinWords ClassWords::latin_words(store::Database& database, const games::LatinOptions& options) const {
  return {options, library_for(database, {{"vocabulary", games::null_if_empty(options.vocabulary)}})};
}

std::optional<store::ListHead> ClassWords::find_vocabulary(store::Database& database, const std::string& name) const {
  const std::string key = words::key_of(name);
  for (const store::ListOwner& owner : owners_) {
    if (auto head = store::load_list_head(database, owner, words::vocabularies.id, key)) return head;
  }
  return std::nullopt;
}

ClassSyllabus ClassWords::checked(store::Database& database, ClassSyllabus syllabus) const {
  // If the list is replaced between these two, its new id makes `warning_about` look again.
  const auto head = syllabus.vocabulary.empty() ? std::nullopt : find_vocabulary(database, syllabus.vocabulary);
  const games::LatinWords words =
      latin_words(database, {.vocabulary = syllabus.vocabulary, .chapters = syllabus.chapters});
  syllabus.chapters = words.chapters();
  syllabus.list = {};
  if (head) {
    syllabus.vocabulary = head->name;
    syllabus.list = {head->id, head->owner.kind, hash_of_entries(words)};
  }
  return syllabus;
}

ClassSyllabus ClassWords::syllabus_after(store::Database& database, const Json& change) const {
  const ClassSyllabus before = syllabus_of(class_).value_or(ClassSyllabus());
  ClassSyllabus after = before.changed_by(change);
  if (change.contains("vocabulary")) return checked(database, std::move(after));
  if (!change.contains("chapters")) return after;
  after = checked(database, std::move(after));
  // Moving on by a chapter must not adopt a namesake.
  const auto warning = after.list.owner == before.list.owner ? std::nullopt : warning_about(database, before);
  if (warning) throw warning->as_refusal();
  return after;
}

// A teacher who mends a list wants it played. But a namesake that has taken its place may be anything.
std::optional<SyllabusWarning> ClassWords::warning_about(store::Database& database,
                                                         const ClassSyllabus& syllabus) const {
  if (syllabus.vocabulary.empty()) return std::nullopt;
  const std::string title = fmt::format("The syllabus's list \"{}\"", syllabus.vocabulary);
  const auto head = find_vocabulary(database, syllabus.vocabulary);
  if (!head) return stopping_warning(title + " has been removed.");
  if (head->id == syllabus.list.id) return std::nullopt;
  try {
    if (checked(database, syllabus).list.words == syllabus.list.words) return std::nullopt;
  } catch (const Refusal& refusal) {
    return stopping_warning(fmt::format("{} has changed. {}", title, refusal.what()));
  }
  if (head->owner.kind != syllabus.list.owner) {
    return stopping_warning(fmt::format("{} was the {}'s, but the {}'s list of that name has taken its place.", title,
                                        syllabus.list.owner, head->owner.kind));
  }
  return SyllabusWarning{title + " has changed since the syllabus was set. Games deal the words that it has now."};
}

}  // namespace ludus::school
