#include <fmt/format.h>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"

namespace ludus::client {
namespace {

void list_public_scores(const School& school) { print_top_tens(school.line(), school.server(), {}, true); }

void list_class_scores(const School& school) {
  const TopQuery scope{.class_id = text_of(school.chosen_class(), "id"), .token = school.key()};
  print_top_tens(school.line(), school.server(), scope, true);
}

void remove_score(const School& school, const std::string& owner_route) {
  const std::string& id = school.typed().subject;
  school.confirm(fmt::format("Take score {} off every table?", id));
  school.show(school.send("DELETE", route_to(owner_route + "/results", id)), {fmt::format("Score {} is removed.", id)});
}

}  // namespace

void add_scores(CLI::App& admin, const SchoolSubject& school_class, CommandLine& line) {
  constexpr const char* about_removal = "Take a score off every table";
  constexpr const char* about_id = "From the last column of a table";
  const SchoolSubject scores(admin, "scores", "The public top tens: list, remove", "scores list bog-4 --per game",
                             line);
  add_top_query(scores.add("list", "Print top tens, with the id of each score", list_public_scores).command(), line);
  scores.add("remove", about_removal, [](const School& school) { remove_score(school, "teacher"); })
      .needs("ID", line.school.subject, about_id)
      .asks_first();

  add_top_query(school_class.add("top", "Print its top tens, with the id of each score", list_class_scores).command(),
                line);
  school_class
      .add("remove-score", about_removal, [](const School& school) { remove_score(school, school.class_route()); })
      .needs("ID", line.school.subject, about_id)
      .asks_first();
}

}  // namespace ludus::client
