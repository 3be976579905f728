#include "server/api/school/new_assignment.hpp"

#include <array>

#include "common/text/name.hpp"
#include "common/text/parse_time.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"

namespace ludus::api {
namespace {

// These are in the order of GoalUnit.
constexpr std::array<std::string_view, 3> goal_units{"right", "games", "minutes"};
constexpr std::array<int64_t, 3> highest_goals{500, 20, 120};

store::HomeworkGoal goal_in(const Json& goal) {
  const Fields fields = Fields::of_request(goal);
  fields.allow_only({"unit", "count"});
  fields.required_text("unit");
  const size_t unit = fields.choice("unit", goal_units).value();
  return {static_cast<store::GoalUnit>(unit), fields.required_integer("count", 1, highest_goals.at(unit))};
}

}  // namespace

std::optional<std::string> title_field(const Fields& fields) {
  const auto typed = fields.text("title");
  if (!typed) return std::nullopt;
  CheckedName checked = check_name(*typed, max_assignment_title);
  if (!checked.problem.empty()) {
    throw Refusal("bad_name", "That cannot be the title. {problem}", {{"problem", checked.problem}});
  }
  return std::move(checked.name);
}

std::optional<WallTime> due_field(const Fields& fields) {
  const auto text = fields.text("due");
  const auto due = text ? parse_time(*text) : std::nullopt;
  if (text && !due) fields.refuse("due", "must be a date and a time with its zone, such as 2027-03-15T08:00:00+01:00");
  return due;
}

NewAssignment read_new_assignment(const Call& call) {
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  const games::Description& game = games::game_named(fields.required_text("game")).description();
  fields.required_text("due");
  NewAssignment asked{
      .row = {.title = title_field(fields).value_or(game.title), .game = game.id, .due = due_field(fields).value()},
      .aims_at_weak_forms = fields.flag("weak_forms").value_or(false),
      .classes = {call.class_id}};
  if (const Json* options = fields.object("options")) asked.options = *options;
  if (const Json* goal = fields.object("goal")) asked.row.goal = goal_in(*goal);
  fields.list("classes", 0, max_further_classes);
  for (const std::string& id : fields.texts("classes").value_or(std::vector<std::string>())) {
    if (std::ranges::count(asked.classes, id) == 0) asked.classes.push_back(id);
  }
  return asked;
}

}  // namespace ludus::api
