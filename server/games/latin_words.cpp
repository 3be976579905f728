#include "server/games/latin_words.hpp"

#include "common/latin/built_in.hpp"
#include "common/latin/phrase.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games {
namespace {

const Chapters& chapters_of_built_in_words() {
  static const Chapters chapters = [] {
    std::vector<std::string> names;
    for (const latin::BuiltInChapter& chapter : latin::built_in_chapters()) names.push_back(chapter.name);
    Chapters made(std::move(names), latin::Lexicon::built_in().words().size());
    for (const auto& [name, words] : latin::built_in_chapters()) {
      for (const size_t word : words) made.add(name, word);
    }
    return made;
  }();
  return chapters;
}

std::shared_ptr<const Vocabulary> vocabulary_named(const std::string& name, const Library& library) {
  std::shared_ptr<const Vocabulary> chosen = library.vocabulary(name);
  if (chosen || name.empty()) return chosen;
  throw Refusal("bad_option", "There is no vocabulary \"{list}\". Choose another, or add it.",
                {{"list", excerpt(name)}});
}

}  // namespace

LatinWords::LatinWords(const LatinOptions& options, const Library& library, Unchosen unchosen)
    : LatinWords(vocabulary_named(options.vocabulary, library), options, unchosen) {}

LatinWords::LatinWords(std::shared_ptr<const Vocabulary> vocabulary, const LatinOptions& options, Unchosen unchosen)
    : vocabulary_(std::move(vocabulary)), syllabus_(options.syllabus), is_dealt_(listed().words().size()) {
  ChosenChapters chosen = listed_chapters().choose(options.chapters, title(), vocabulary_ ? vocabulary_->name : "");
  const auto offer = [&](size_t place) {
    const latin::Word& word = listed().words()[place];
    if (!chosen.have(place)) return;
    if (latin::is_a_phrase(word)) return phrases_.push_back(&word);
    is_dealt_[place] = !syllabus_ || syllabus_->has(word);
    if (is_dealt_[place]) dealt_.push_back(&word);
  };
  if (unchosen == Unchosen::ranked_words && !vocabulary_ && !syllabus_ && chosen.names.empty()) {
    for (const size_t place : latin::ranked_places()) offer(place);
  } else {
    for (size_t place = 0; place < is_dealt_.size(); ++place) offer(place);
  }
  chapters_ = std::move(chosen.names);
}

std::vector<const latin::Lexicon*> LatinWords::lexicons() const {
  if (!vocabulary_) return {&listed()};
  return {&listed(), &latin::Lexicon::built_in()};
}

const Chapters& LatinWords::listed_chapters() const {
  return vocabulary_ ? vocabulary_->chapters : chapters_of_built_in_words();
}

bool LatinWords::is_known(const latin::Reading& reading) const {
  return deals(*reading.word) && (!syllabus_ || syllabus_->has(*reading.word, reading.slot));
}

std::vector<latin::Reading> LatinWords::readings_of(std::string_view spelling, latin::Match match) const {
  std::vector<latin::Reading> readings = listed().readings_of(spelling, match);
  if (vocabulary_)
    std::ranges::copy(latin::Lexicon::built_in().readings_of(spelling, match), std::back_inserter(readings));
  return readings;
}

Refusal LatinWords::too_small_for(const std::string& lack, Json params) const {
  if (vocabulary_) params["list"] = vocabulary_->name;
  if (chapters().empty()) return {"bad_option", title() + " is too small for " + lack, params};
  params["chapters"] = describe_chapters(chapters());
  return {"bad_option",
          title() + ", with only {chapters}, is too small for " + lack + " You can also choose more chapters.", params};
}

std::string LatinWords::title() const {
  if (!vocabulary_) return "The built-in vocabulary";
  return vocabulary_->name.empty() ? "This list" : "The vocabulary \"{list}\"";
}

}  // namespace ludus::games
