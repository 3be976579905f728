#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "server/api/fixed_json.hpp"
#include "server/api/routes.hpp"
#include "server/games/catalogue.hpp"
#include "server/hosting/ranking.hpp"

namespace ludus::api {
namespace {

Json singulars_of(const games::Description& game) {
  Json singulars;
  for (const std::string& unit : {game.boards.front().unit, game.progress_unit}) {
    singulars[unit] = unit.substr(0, unit.size() - 1);
  }
  return singulars;
}

Json cost_of_pausing(const games::Description& game) {
  if (game.boards.front().low_wins) return nullptr;
  return fmt::format("A pause of more than {} seconds makes this game unranked for all who are playing.",
                     hosting::free_time_off_clock.count());
}

Json shown_game(const games::GameType& type) {
  using games::Strength;
  const games::Description& game = type.description();
  const Json strengths = {Strength::easy, Strength::medium, Strength::hard};
  Json shown = {{"id", game.id},
                {"title", game.title},
                {"subject", game.subject},
                {"summary", game.summary},
                {"max_seats", game.max_seats},
                {"in_turns", game.is_in_turns},
                {"open_ended", game.ends_together},
                {"computer_strengths", game.has_computer_players ? strengths : Json::array()},
                {"cost_of_giving_up", games::null_if_empty(game.cost_of_giving_up)},
                {"cost_of_pausing", cost_of_pausing(game)},
                {"score_unit", game.boards.front().unit},
                {"progress_unit", game.progress_unit},
                {"singulars", singulars_of(game)},
                {"takes_proposals", game.takes_proposals},
                {"practises", games::null_if_empty(game.practises)},
                {"figures", game.figures},
                {"rules", games::to_json(type.rules(type.read(Json::object())))}};
  for (const games::OptionDescription& option : game.options) shown["options"].push_back(option.to_json());
  for (const games::Board& board : game.boards) {
    shown["boards"].push_back(
        {{"id", board.id}, {"title", board.title}, {"unit", board.unit}, {"low_wins", board.low_wins}});
  }
  return shown;
}

std::string text_of_all_games(bool is_outside) {
  Json shown;
  for (const games::GameType* type : games::catalogue()) shown.push_back(shown_game(*type));
  return is_outside ? to_text({{"games", shown}, {"outside", true}}) : to_text({{"games", shown}});
}

// It is part of every pupil's first load, and never changes while the server runs.
void get_games(Context& /*context*/, Call& call) {
  if (call.caller.is_outsider) {
    static const FixedJson for_outsiders(text_of_all_games(true));
    return call.responder.send(for_outsiders.answer(call.headers));
  }
  static const FixedJson all(text_of_all_games(false));
  call.responder.send(all.answer(call.headers));
}

void get_rules(Context& /*context*/, Call& call) {
  const games::GameType& type = games::game_named(call.parameter(), "not_found");
  Json asked = {{"options", parse_json(call.query_or("options", "{}"))}};
  if (call.query.contains("seats")) asked["seats"] = Json::parse(call.query.at("seats"), nullptr, false);
  const Fields fields = Fields::of_request(asked);
  const auto seats = fields.integer("seats", 0, static_cast<int64_t>(type.description().max_seats));
  const games::Options options =
      type.for_seats(type.read(fields.required_object("options")), static_cast<size_t>(seats.value_or(1)));
  call.responder.send(json_response({{"rules", games::to_json(type.rules(options))},
                                     {"options_text", type.phrases(options)},
                                     {"board", options.board().id},
                                     {"unranked_reason", value_or_null(options.why_unranked())}}));
}

}  // namespace

Routes game_routes() {
  return {
      {"GET", "/api/v1/games", Access::anybody, get_games},
      {"GET", "/api/v1/games/{game}/rules", Access::anybody, get_rules},
  };
}

}  // namespace ludus::api
