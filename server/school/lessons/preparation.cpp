#include "server/school/lessons/preparation.hpp"

#include <algorithm>

#include "server/games/game_type.hpp"
#include "server/hosting/host.hpp"
#include "server/school/reports/report.hpp"
#include "server/store/last_asked.hpp"

namespace ludus::school {
namespace {

// The words and the grammar of earlier games are those of earlier weeks, and would narrow today's syllabus.
void keep_only_flags(std::vector<Json>& played, const games::Description& game) {
  for (Json& options : played) {
    for (const games::OptionDescription& option : game.options) {
      if (option.kind != games::OptionKind::flag) options.erase(option.name);
    }
  }
}

bool practises_words(const games::Description& game) { return game.practises == "words"; }

// Weak words are in the list that they were asked from, which need not be the syllabus's.
Json aimed_at_words(store::Database& database, const SchoolClass& school_class, const NewActivity& request) {
  const Report report(database, *request.weak_forms);
  Json asked = request.options;
  asked.erase("syllabus");
  asked =
      request.type->aimed_at(asked, report.weak_skills(),
                             report.options_behind_weak_skills(database, request.type->description().id, school_class));
  if (request.options.contains("syllabus")) asked["syllabus"] = request.options.at("syllabus");
  return asked;
}

Json options_for_class(store::Database& database, const SchoolClass& school_class, const NewActivity& request) {
  const games::Description& game = request.type->description();
  if (request.weak_forms && practises_words(game)) {
    return with_syllabus(game, aimed_at_words(database, school_class, request), school_class);
  }
  Json options = with_syllabus(game, request.options, school_class);
  const bool is_on_syllabus = !options.value("syllabus", Json()).is_null();
  // Where the weak forms choose the level, it is one that the class has played, as it then was. A syllabus needs none.
  const bool has_level = !options.value("level", Json()).is_null() || !(request.weak_forms || is_on_syllabus);
  options =
      games::with_saved_level(game, options, has_level ? hosting::rules_of(school_class.levels) : games::SavedLevels());
  if (!request.weak_forms) return options;
  const Report report(database, *request.weak_forms);
  std::vector<Json> played = report.options_behind_weak_skills(database, game.id, school_class);
  if (is_on_syllabus) keep_only_flags(played, game);
  return request.type->aimed_at(options, report.weak_skills(), played);
}

// It is nothing unless the game is on the list of the class's syllabus.
std::optional<ClassSyllabus> syllabus_behind(const Json& options, const SchoolClass& school_class) {
  std::optional<ClassSyllabus> syllabus = syllabus_of(school_class);
  if (!syllabus || options.value("syllabus", Json()).is_null()) return std::nullopt;
  return syllabus->is_on(Fields::of_options(options).text("vocabulary").value_or("")) ? syllabus : std::nullopt;
}

bool has_unmet_chapters(const games::Options& options, const ClassSyllabus& syllabus) {
  const auto is_unmet = [&syllabus](const std::string& name) {
    return std::ranges::count(syllabus.chapters, name) == 0;
  };
  return !syllabus.chapters.empty() &&
         std::ranges::any_of(options.json().value("chapters", std::vector<std::string>()), is_unmet);
}

}  // namespace

PreparedActivity prepare_activity(store::Database& database, const ClassWords& words, const SchoolClass& school_class,
                                  const NewActivity& request) {
  const games::GameType& type = *request.type;
  const Json asked = options_for_class(database, school_class, request);
  const std::optional<ClassSyllabus> syllabus = syllabus_behind(asked, school_class);
  const auto warning = syllabus ? words.warning_about(database, *syllabus) : std::nullopt;
  if (warning && warning->stops_games) throw warning->as_refusal();

  games::Library library = words.library_for(database, asked);
  if (practises_words(type.description())) {
    library = library.with_last_asked(store::load_last_asked(database, school_class.id, type.description().id));
  }
  const games::Options options = type.checked(type.read(asked), library).in_a_class();
  std::vector<std::string> adjustments = type.adjustments(options, library);
  if (warning) adjustments.push_back(warning->text);
  if (syllabus && has_unmet_chapters(options, *syllabus)) {
    adjustments.emplace_back("The chapters that were chosen go beyond the syllabus.");
  }
  const std::function<games::Event()> preparation = type.preparation(options, library);
  return {options, library, preparation ? preparation() : games::Event(), std::move(adjustments)};
}

}  // namespace ludus::school
