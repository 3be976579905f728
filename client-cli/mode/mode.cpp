#include "client-cli/mode/mode.hpp"

#include <stdexcept>
#include <utility>

namespace ludus::client {

const Room& Mode::room() const {
  if (party().room() == nullptr) throw std::invalid_argument(in_no_room);
  return *party().room();
}

const Description& Mode::description() const {
  if (party().room() != nullptr && !room().waits_for_teacher()) {
    if (room().description == nullptr)
      throw std::runtime_error("The server has not described this game. Start ludus again.");
    return *room().description;
  }
  const Description* chosen = find_description(session_.games(), chosen_game_);
  return chosen != nullptr ? *chosen : session_.games().at(0);
}

void Mode::carry_out(const Command& command, const std::string& arguments) {
  if (!command.obstacle.empty()) throw std::invalid_argument(command.obstacle);
  const std::string question = command.question != nullptr ? command.question(*this) : "";
  if (question.empty()) return command.run(*this, arguments);
  confirm(command.menu_item.text, question, [this, run = command.run, arguments] { run(*this, arguments); });
}

void Mode::request(const std::string& type, Json fields, OnFields then) {
  party().request(type, std::move(fields), answering(std::move(then)));
}

OnReply Mode::answering(OnFields then) {
  return [this, then = std::move(then)](const Reply& reply) {
    report(reply);
    if (reply.ok() && then) then(reply.fields);
  };
}

void Mode::start_homework(std::optional<int64_t> assignment) {
  party().owner().request(assignment ? "assignment.start" : "practice.start",
                          assignment ? Json{{"assignment", *assignment}} : Json(), answering());
}

Texts Mode::default_rules(const Description& wanted) {
  return rule_paragraphs(wanted, {.rules = wanted.rules}, find_game(wanted.id)->example(Json::object()));
}

void Mode::request_rules(const Description& wanted, const std::function<void(const Texts&)>& done) {
  if (party().room() == nullptr || room().waits_for_teacher() || room().game != wanted.id)
    return done(default_rules(wanted));
  session_.request_variant(wanted, room().options,
                           [&wanted, example = game().example(room().options), done](const Variant& variant) {
                             done(rule_paragraphs(wanted, variant, example));
                           });
}

}  // namespace ludus::client
