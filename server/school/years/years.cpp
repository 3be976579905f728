#include "server/school/years/years.hpp"

namespace ludus::school {

void save_settings(School& school, const store::ClassRow& settings) {
  school.classes().save(settings);
  if (settings.is_archived) {
    if (const LessonPtr lesson = school.lessons().of_class(settings.id)) school.timetable().end(*lesson);
    school.sign_ins().end_all_of(settings.id);
    school.homework().close_games_of_class(settings.id);
  }
  school.usher().class_changed(settings.id);
}

void move_up(School& school, const std::string& class_id, const std::string& name) {
  const ClassPtr before = school.classes().named(class_id);
  require_not_archived(*before);
  if (before->year >= max_years_of_a_class) {
    throw Refusal("limit_reached", "A class can have {limit} years. Archive this one, and make a new class.",
                  {{"limit", max_years_of_a_class}});
  }
  store::ClassRow settings = static_cast<const store::ClassRow&>(*before);
  settings.name = name;
  ++settings.year;
  save_settings(school, settings);
  school.lessons().services().store.write(
      [before, now = school.lessons().now()](store::Database& db) { store::save_past_year(db, *before, now); });
  school.homework().close_games_of_class(class_id);
}

}  // namespace ludus::school
