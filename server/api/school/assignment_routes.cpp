#include <ranges>

#include "server/api/routes.hpp"
#include "server/api/school/homework_views.hpp"
#include "server/api/school/new_assignment.hpp"
#include "server/api/school/shared.hpp"
#include "server/games/catalogue.hpp"
#include "server/hosting/host.hpp"

namespace ludus::api {
namespace {

constexpr int64_t max_assignments_in_a_year = 400;

// One class's share of a new assignment.
struct Draft {
  school::ClassPtr school_class;
  store::AssignmentRow row;
  std::vector<std::string> adjustments;
};
using Drafts = std::vector<Draft>;

school::ClassPtr class_to_set_work(Context& context, const Caller& caller, const std::string& id) {
  school::ClassPtr found = context.school.classes().find(id);
  if (!found || !caller.reaches(*found)) throw no_such_class(id);
  school::require_not_archived(*found);
  return found;
}

// A trial deal shows now, to the teacher, whatever would stop the pupils later.
Draft draft_for(store::Database& database, const NewAssignment& asked, const school::ClassPtr& school_class,
                const school::ClassWords& words) {
  const games::GameType& type = games::game_named(asked.row.game);
  school::NewActivity request{&type, asked.options};
  if (asked.aims_at_weak_forms) request.weak_forms = {.class_id = school_class->id};
  try {
    school::PreparedActivity trial = school::prepare_activity(database, words, *school_class, request);
    hosting::require_no_teacher_needed(trial.options);
    type.deal(trial.options, 1, trial.library, {}, trial.deal);
    Draft draft{school_class, asked.row, std::move(trial.adjustments)};
    draft.row.class_id = school_class->id;
    draft.row.options = to_text(trial.options.json());
    return draft;
  } catch (const Refusal& refusal) {
    if (asked.classes.size() == 1) throw;
    throw Refusal(refusal.code(), "For {class}: {cause}", {{"class", school_class->name}, {"cause", refusal.what()}});
  }
}

void insert_drafts(store::Database& database, Drafts& drafts) {
  for (const Draft& draft : drafts) {
    if (store::count_assignments(database, draft.row.class_id, draft.row.year) < max_assignments_in_a_year) continue;
    throw Refusal("limit_reached", "{class} has {limit} assignments this year. Delete one, or move the class up.",
                  {{"class", draft.school_class->name}, {"limit", max_assignments_in_a_year}});
  }
  for (Draft& draft : drafts) draft.row.id = store::insert_assignment(database, draft.row);
}

Json shown_new_assignment(const Drafts& drafts) {
  Json shown = shown_assignment(drafts.front().row, *drafts.front().school_class, {});
  shown.update({{"adjustments", drafts.front().adjustments}, {"also", Json::array()}});
  for (const Draft& further : drafts | std::views::drop(1)) {
    shown["also"].push_back({{"class", further.row.class_id}, {"id", further.row.id}});
    for (const std::string& sentence : further.adjustments) {
      shown["adjustments"].push_back(further.school_class->name + ": " + sentence);
    }
  }
  return shown;
}

void save_drafts(Context& context, const Call& call, Drafts checked) {
  const auto drafts = std::make_shared<Drafts>(std::move(checked));  // the writer thread adds the ids
  for (Draft& draft : *drafts) {
    draft.row.year = class_to_set_work(context, call.caller, draft.row.class_id)->year;
    draft.row.set = context.runtime.wall_time();
  }
  call.responder.change_database(
      [drafts](store::Database& db) { insert_drafts(db, *drafts); },
      [drafts, responder = call.responder] { responder.send(json_response(shown_new_assignment(*drafts))); });
}

void set_assignment(Context& context, Call& call) {
  const NewAssignment asked = read_new_assignment(call);
  std::vector<std::pair<school::ClassPtr, school::ClassWords>> classes;
  for (const std::string& id : asked.classes) {
    const school::ClassPtr one = class_to_set_work(context, call.caller, id);
    classes.emplace_back(one, school::ClassWords(context.words, *one));
  }
  auto check = [asked, classes](store::Database& db) {
    Drafts drafts;
    for (const auto& [one, words] : classes) drafts.push_back(draft_for(db, asked, one, words));
    return drafts;
  };
  context.store.read(std::move(check), [&context, call](std::future<Drafts> drafts) {
    call.responder.run_or_refuse([&] { save_drafts(context, call, drafts.get()); });
  });
}

void get_assignments(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  call.responder.send_from_database([school_class, year = year_in(*school_class, call.query)](store::Database& db) {
    Json assignments = Json::array();
    for (const store::AssignmentRow& row : store::load_assignments(db, school_class->id, year)) {
      assignments.push_back(shown_assignment(row, *school_class, store::load_marks(db, row.id)));
    }
    return json_response({{"assignments", std::move(assignments)}});
  });
}

void change_assignment(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  const int64_t id = number_in(call.parameter(), "assignment");
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  fields.allow_only({"title", "due"});
  call.responder.change_database(
      [school_class, id, title = title_field(fields), due = due_field(fields)](store::Database& db) {
        store::AssignmentRow row = assignment_named(db, school_class->id, id);
        row.title = title.value_or(row.title);
        row.due = due.value_or(row.due);
        store::save_title_and_due(db, row);
      },
      [school_class, id, responder = call.responder] {
        responder.send_from_database([school_class, id](store::Database& db) {
          return json_response(
              shown_assignment(assignment_named(db, school_class->id, id), *school_class, store::load_marks(db, id)));
        });
      });
}

void delete_assignment(Context& context, Call& call) {
  auto find = [class_id = call.class_id, id = number_in(call.parameter(), "assignment")](store::Database& db) {
    return assignment_named(db, class_id, id).id;
  };
  context.store.read(std::move(find), [&context, call](std::future<int64_t> id) {
    call.responder.run_or_refuse([&] {
      context.school.homework().delete_assignment(id.get());
      send_done(call);
    });
  });
}

}  // namespace

Routes assignment_routes() {
  return {
      {"GET", "/api/v1/classes/{class}/assignments", Access::teacher_of_class, get_assignments},
      {"POST", "/api/v1/classes/{class}/assignments", Access::teacher_of_class, set_assignment},
      {"PATCH", "/api/v1/classes/{class}/assignments/{assignment}", Access::teacher_of_class, change_assignment},
      {"DELETE", "/api/v1/classes/{class}/assignments/{assignment}", Access::teacher_of_class, delete_assignment},
  };
}

}  // namespace ludus::api
