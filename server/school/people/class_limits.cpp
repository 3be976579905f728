#include "server/school/people/class_limits.hpp"

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::school {

void require_place_for(const store::ClassRow& settings, const Classes& classes) {
  const ClassPtr before = classes.find(settings.id);
  size_t others = 0;
  for (const auto& [id, other] : classes.all()) {
    if (other->teacher != settings.teacher || other->is_archived != settings.is_archived || id == settings.id) continue;
    ++others;
    if (settings.is_archived || fold(other->name) != fold(settings.name)) continue;
    if (before && before->is_archived) {
      throw Refusal("name_taken", "You already have a class called {name}. Restore this one under another name.",
                    {{"name", other->name}});
    }
    throw Refusal("name_taken", "You already have a class called {name}.", {{"name", other->name}});
  }
  if (settings.is_archived && others >= max_archived_classes_per_teacher) {
    throw Refusal("limit_reached", "A teacher can have {limit} archived classes. Erase one first.",
                  {{"limit", max_archived_classes_per_teacher}});
  }
  if (!settings.is_archived && others >= max_classes_per_teacher) {
    throw Refusal("limit_reached", "A teacher can have {limit} classes. Archive or erase one first.",
                  {{"limit", max_classes_per_teacher}});
  }
}

}  // namespace ludus::school
