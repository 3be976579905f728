#include "server/games/target_word/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/latin/unfit.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/games/target_word/latin_forms.hpp"
#include "server/games/target_word/latin_targets.hpp"

namespace ludus::games::target_word {
namespace {

std::optional<std::vector<std::string>> read_targets(const Fields& fields, const std::string& name) {
  auto targets = fields.texts(name);
  if (!targets) return targets;
  if (targets->empty() || targets->size() > max_hunters) {
    fields.refuse(name, "must have 1 to {max} words, one for each player", {{"max", max_hunters}});
  }
  for (std::string& target : *targets) target = ascii_lower(trim(target));
  return targets;
}

std::string turn_phrase(const Options& chosen) {
  return chosen.turn_seconds.value_or(0) == 0 ? "no time limit" : duration_text(*chosen.turn_seconds) + " a turn";
}

Option<Options> length_option() {
  Option<Options> row =
      option::numbered(&Options::length, {{3, "3"}, {4, "4"}, {5, "5"}, {6, "6"}},
                       {.name = "length", .label = "Word length", .about = "Each length has its own top ten."})
          .said([](const Options& chosen) { return fmt::format("{} letters", chosen.length); });
  row.read = [read = std::move(row.read)](const Fields& fields, Options& chosen) {
    read(fields, chosen);
    chosen.is_length_named = fields.integer("length", INT64_MIN, INT64_MAX).has_value();
  };
  return row;
}

[[noreturn]] void refuse_target(const Options& options, const std::string& target, const std::string& problem) {
  throw Refusal("bad_option", "The target \"{target}\" " + problem,
                {{"target", excerpt(target)}, {"length", options.length}});
}

[[noreturn]] void refuse_unfit_target() { throw Refusal("bad_option", "One of the targets is not fit for a class."); }

// Gives each of the host's targets the spelling that `spell` has for it, once its letters are sound.
void check_targets(Options& options, const std::function<std::string(std::string_view)>& letters_of,
                   const std::function<std::string(const std::string&)>& spell) {
  if (!options.targets) return;
  for (std::string& target : *options.targets) {
    const std::string letters = letters_of(target);
    if (!is_lower_letters(letters)) refuse_target(options, target, "has a character that is not a letter from A to Z.");
    if (letters.size() != options.length) {
      refuse_target(options, target, "does not have {length} letters. Change it, or the length.");
    }
    target = spell(target);
    if (std::ranges::count(*options.targets, letters, letters_of) > 1) {
      refuse_target(options, target, "is there twice. Each player hunts a different word.");
    }
  }
}

ChosenChapters chapters_of_target_list(const Options& options, const Library& library) {
  const TargetList* list = library.target_list(options.target_list.value_or(""));
  if (!list) return Chapters().choose(options.words.chapters, "The server's list of targets");
  return list->chapters.choose(options.words.chapters, "The target list \"{list}\"", list->name);
}

void check_english(Options& options, const Library& library) {
  if (options.target_list && !library.target_list(*options.target_list)) {
    throw Refusal("bad_option",
                  "There is no target list \"{list}\". Only lessons have such lists, from their class or its teacher.",
                  {{"list", excerpt(*options.target_list)}});
  }
  check_targets(options, ascii_lower, [&](const std::string& target) {
    if (library.keeps_from_table(target)) refuse_unfit_target();
    if (options.strict && !library.knows(target)) {
      refuse_target(options, target, "is not in the dictionary. Check its spelling, or turn strict off.");
    }
    return target;
  });
  options.words.chapters = chapters_of_target_list(options, library).names;
}

std::string spelling_of_latin_target(const Options& options, const std::string& target, const LatinWords& words,
                                     const Library& library) {
  const auto readings = words.readings_of(latin::skeleton_of_typed(target), latin::Match::skeleton);
  if (readings.empty() ? is_rude_text(target, library) : latin::is_unfit(readings)) refuse_unfit_target();
  if (readings.empty() && options.strict) {
    refuse_target(options, target,
                  "is not among the Latin words that this game knows. Choose another, or turn strict off.");
  }
  std::string typed = plain_spelling(target);
  const auto spelling = [](const latin::Reading& reading) { return latin::without_macrons(reading.text()); };
  return readings.empty() || std::ranges::count(readings, typed, spelling) > 0 ? typed : spelling(readings.front());
}

void check_latin(Options& options, const Library& library) {
  const LatinTargets targets(options.words, library);
  options.words.chapters = targets.words().chapters();
  check_targets(options, latin::skeleton_of_typed, [&](const std::string& target) {
    return spelling_of_latin_target(options, target, targets.words(), library);
  });
  if (options.targets) return;
  const bool has_all_words =
      options.words.vocabulary.empty() && options.words.chapters.empty() && !options.words.syllabus;
  if (!options.is_length_named && !has_all_words) options.length = targets.best_length();
  targets.require_some(options.length);
}

}  // namespace

const OptionTable<Options>& Options::table() {
  using namespace option;
  static const OptionTable<Options> rows{
      length_option(),
      language_option(&Options::language),
      only_in(Language::english,
              list_name(&Options::target_list, {.name = "target_list",
                                                .label = "Targets from",
                                                .about = "Only the built-in words are ranked.",
                                                .when_empty = "The built-in words",
                                                .unranked = "The targets come from a list of the teacher's.",
                                                .phrase = "the list \"{value}\"",
                                                .form = {{"source", "target_lists"}, {"only_in", "lessons"}}})),
      only_in(Language::latin, within(&Options::words, vocabulary_option())),
      within(&Options::words, chapters_option(&LatinOptions::chapters, Json::object())),
      only_in(Language::latin, within(&Options::words, syllabus_option())),
      only_in(Language::latin, within(&Options::words, case_order_option())),
      integer(&Options::turn_seconds, 0, 600,
              {.name = "turn_seconds",
               .label = "Seconds a turn",
               .about = "Up to 600, or 0 for no limit. A turn that runs out passes, and costs no probe.",
               .when_empty = "No limit alone, 60 with others",
               .lesson_default = usual_turn_seconds,  // a table of one may get company
               .form = {{"filled_in", {0, usual_turn_seconds}}}})
          .said(turn_phrase),
      flag(&Options::strict, {.name = "strict",
                              .label = "Real words only",
                              .about = "Without this, any letters make a probe, and the game is unranked.",
                              .is_rare = true,
                              .unranked = "Any letters count as a probe.",
                              .phrase = "any letters"}),
      flag(&Options::reuse_words,
           {.name = "reuse_words",
            .label = "Reuse targets",
            .about = "Once every word has been a target, the list starts again. Without this, the game does not start.",
            .is_rare = true,
            .phrase = "no target twice"}),
      option::seed(&Options::seed, "The targets come from a seed."),
      custom(&Options::targets, OptionKind::words,
             {.name = "targets",
              .label = "Targets",
              .about = "A different word for each seat, in the order of the seats. Unranked.",
              .when_empty = "Drawn by the server",
              .is_rare = true,
              .secret = Secret::until_the_end,
              .unranked = "The host chose the targets.",
              .form = {{"only_in", "rooms"}}},
             read_targets),
  };
  return rows;
}

void Options::check(const Library& library) {
  is_latin() ? check_latin(*this, library) : check_english(*this, library);
}

// The other chapters' words stay valid probes.
std::vector<std::string_view> Options::english_targets(const Library& library) const {
  const ChosenChapters chosen = chapters_of_target_list(*this, library);
  if (chosen.names.empty()) return library.targets(length).words();
  const WordList& list = library.target_list(target_list.value())->words;
  std::vector<std::string_view> in_chapters;
  for (size_t place = 0; place < list.size(); ++place) {
    if (chosen.have(place) && library.targets(length).contains(list[place])) in_chapters.push_back(list[place]);
  }
  return in_chapters;
}

}  // namespace ludus::games::target_word
