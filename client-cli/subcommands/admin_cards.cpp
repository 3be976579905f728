#include <fmt/format.h>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/gradebook_text.hpp"

namespace ludus::client {
namespace {

void list_cards(const School& school) {
  const Json pupils = school.send("GET", school.class_route()).at("pupils");
  school.show({{"pupils", pupils}}, teaching::describe_card_holders(pupils));
}

void make_cards(const School& school, const Json& request) {
  const Json made = school.send("POST", school.class_route() + "/cards", request);
  school.show(made, teaching::describe_new_cards(made));
}

void replace_card(const School& school) {
  const Json pupil = school.pupil(school.typed().subject);
  if (!pupil.at("card").is_null()) {
    school.confirm(fmt::format("Replace the card of {}, and sign out its devices?", text_of(pupil, "name")));
  }
  make_cards(school, {{"pupils", Json::array({pupil.at("id")})}});
}

void withdraw_card(const School& school) {
  const Json pupil = school.pupil(school.typed().subject);
  const std::string name = text_of(pupil, "name");
  if (pupil.at("card").is_null()) throw std::runtime_error(name + " has no card.");
  school.confirm(fmt::format("Withdraw the card of {}, and sign out its devices?", name));
  school.show(school.send("DELETE", school.pupil_route(pupil) + "/card"),
              {name + " has no card now. Their marks are kept."});
}

}  // namespace

void add_cards(CLI::App& admin, CommandLine& line) {
  const SchoolSubject card(admin, "card", "Pupils' cards: list, issue, replace, withdraw", "card issue 7B", line);
  card.command().alias("cards");
  card.add("list", "Print who has a card, and when it was used", list_cards).may_name_class();
  card.add("issue", "Make cards for all who have none, and print them",
           [](const School& school) { make_cards(school, Json::object()); })
      .may_name_class();
  card.add("replace", "Make a new card, and sign out the old one's devices", replace_card).needs_pupil().asks_first();
  card.add("withdraw", "End a card, and sign out its devices", withdraw_card).needs_pupil().asks_first();
}

}  // namespace ludus::client
