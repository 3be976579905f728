#include "server/games/bog/bog.hpp"

#include "server/games/bog/deal.hpp"
#include "server/games/bog/round.hpp"

namespace ludus::games::bog {
namespace {

class Bog final : public GameType {
 public:
  const GameInfo& info() const override { return info_; }

  Json check_options(const Json& options, const Library& library) const override {
    const Options chosen = Options::read(options);
    if (chosen.word_list) chosen.dictionary_in(library);
    return chosen.to_json();
  }

  Json with_defaults(const Json& options, size_t /*seats*/) const override { return options; }

  const Board& board(const Json& options) const override { return info_.boards[options.at("size") == 4 ? 0 : 1]; }

  std::optional<std::string> why_unranked(const Json& options) const override {
    return Options::read(options).why_unranked();
  }

  std::function<Json()> preparation(const Json& options, const Library& library) const override {
    return [chosen = Options::read(options), library] { return deal_board(chosen, library); };
  }

  Deal deal(const Json& /*options*/, size_t seats, const Library& /*library*/, const UsedWords& /*used*/,
            Json prepared) const override {
    prepared["seats"] = seats;
    return {.event = std::move(prepared)};
  }

  std::unique_ptr<Game> start(const Event& deal) const override { return std::make_unique<Round>(deal); }

 private:
  GameInfo info_{.id = "bog",
                 .title = "Bog",
                 .max_seats = 64,
                 .boards = {{.id = "bog-4", .title = "Bog, 4 by 4", .unit = "points"},
                            {.id = "bog-5", .title = "Bog, 5 by 5", .unit = "points"}},
                 .progress_unit = "words",
                 .deal_options = {"seed", "board"},
                 .options_shown_in_play = {"board"},
                 .ends_together = true};
};

}  // namespace

const GameType& game_type() {
  static const Bog type;
  return type;
}

}  // namespace ludus::games::bog
