#include "server/api/school/gradebook.hpp"

#include "server/api/school/shared.hpp"
#include "server/store/gradebook.hpp"

namespace ludus::api {
namespace {

// Unfinished work is left out, since one right answer would make it look perfect.
std::optional<int64_t> mean_percent_of(const std::vector<school::Mark>& marks) {
  int64_t total = 0;
  int64_t counted = 0;
  for (const school::Mark& mark : marks) {
    if (!mark.percent || mark.status == school::WorkStatus::started) continue;
    total += *mark.percent;
    ++counted;
  }
  return counted == 0 ? std::nullopt : std::optional((2 * total + counted) / (2 * counted));
}

}  // namespace

GradebookRequest gradebook_request_in(Context& context, const Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  GradebookRequest request{school_class, year_in(*school_class, call.query), context.runtime.wall_time()};
  for (const school::Pupil& pupil : school_class->pupils) {
    if (context.school.cards().of_pupil(pupil.id)) request.card_holders.insert(pupil.id);
  }
  return request;
}

Gradebook::Gradebook(store::Database& database, const GradebookRequest& request)
    : school_class(request.school_class),
      year(request.year),
      year_names(store::load_past_year_names(database, school_class->id)) {
  year_names[school_class->year] = school_class->name;
  for (const store::AssignmentRow& assignment : store::load_assignments(database, school_class->id, year)) {
    columns.push_back({assignment, store::load_marks(database, assignment.id)});
  }
  for (const school::Pupil& pupil : school_class->pupils) {
    Row row{.pupil = &pupil,
            .practice_days = std::ssize(days_practised(database, school_class->id, pupil.id, request.now)),
            .has_card = request.card_holders.contains(pupil.id)};
    row.marks.reserve(columns.size());
    for (const auto& [assignment, marks] : columns) {
      const auto found = marks.find(pupil.id);
      const auto stored = found == marks.end() ? std::nullopt : std::optional(found->second);
      row.marks.push_back(school::mark_of(stored, assignment.due, request.now));
    }
    row.mean_percent = mean_percent_of(row.marks);
    rows.push_back(std::move(row));
  }
}

}  // namespace ludus::api
