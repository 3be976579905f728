#include "server/games/adapter.hpp"

#include <gmock/gmock.h>

#include "server/rooms/timing.hpp"

namespace ludus::games::sprint {
namespace {

struct Dealt {
  static constexpr std::string_view type = "deal";
  size_t seats = 0;
};
BOOST_DESCRIBE_STRUCT(Dealt, (), (type, seats))

struct Say {
  static constexpr std::string_view type = "say";
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Say, (), (type, word))

struct Said {
  static constexpr std::string_view type = "said";
  Seat seat = 0;
  int64_t letters = 0;
  Omittable<bool> shouted;
};
BOOST_DESCRIBE_STRUCT(Said, (), (type, seat, letters, shouted))

struct View {
  std::optional<int64_t> score;
};
BOOST_DESCRIBE_STRUCT(View, (), (score))

// A game with a time limit, and otherwise only what every game must have: each letter that is said scores a point.
class Sprint {
 public:
  using Dealt = sprint::Dealt;
  using Action = std::variant<Say>;
  using Event = std::variant<Said, Stop, Arrival>;

  explicit Sprint(const Dealt& dealt) : runners_(dealt.seats) {}

  static DecisionOf<Event> decide(const Say& say, const Occasion& occasion) {
    return {.events = {Said{occasion.seat, std::ssize(say.word), if_true(say.word.ends_with('!'))}}};
  }

  void apply(const Said& said, const Moment&) { runners_.at(said.seat).score += said.letters; }
  void apply(const Arrival&, const Moment&) { runners_.emplace_back(); }
  void apply(const Stop& stop, const Moment& moment) {
    runners_.at(stop.seat).result = {runners_[stop.seat].score, stop.outcome, moment.played(stop.seat)};
  }

  static GameTime time_limit() { return std::chrono::minutes(1); }
  size_t seats() const { return runners_.size(); }
  std::optional<Result> result(Seat seat) const { return runners_[seat].result; }
  Progress progress(Seat seat) const { return {.score = runners_[seat].score}; }
  View view(const Viewer& viewer) const { return viewer.seat ? View{runners_[*viewer.seat].score} : View(); }

 private:
  struct Runner {
    int64_t score = 0;
    std::optional<Result> result;
  };

  std::vector<Runner> runners_;
};

using namespace std::chrono_literals;

class SmallestGame : public testing::Test {
 protected:
  Decision decide(const Json& action) const { return game.decide(0, action, {}, Library::built_in()); }

  Adapter<Sprint> game{Dealt{1}};
  rooms::Timing timing{game};
};

TEST_F(SmallestGame, ItsEventsAreWrittenAsTextAndReadBack) {
  const std::string text = journal_text(decide({{"type", "say"}, {"word", "ave"}}).events);
  EXPECT_EQ(text, R"([{"type":"said","seat":0,"letters":3}])");
  EXPECT_THAT(journal_text(decide({{"type", "say"}, {"word", "ave!"}}).events),
              testing::HasSubstr(R"("shouted":true)"));

  Changes changes;
  timing.apply(game, Event::of(Json::parse(text).at(0).get<Sprint::Event>()), 1s, &changes);
  EXPECT_TRUE(changes.needs_view());
  EXPECT_EQ(game.view({.seat = 0}), Json({{"score", 3}}));
  EXPECT_EQ(game.view({}), Json({{"score", nullptr}}));
}

TEST_F(SmallestGame, AStoredEventThatIsUnknownOrLacksAFieldIsAnError) {
  EXPECT_THAT([] { return object_of("type", "sang").get<Sprint::Event>(); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("sang")));
  EXPECT_THAT([] { return object_of("type", "said", "seat", 0).get<Sprint::Event>(); },
              testing::ThrowsMessage<Json::out_of_range>(testing::HasSubstr("letters")));
}

TEST_F(SmallestGame, ABadActionIsRefusedWithItsCause) {
  EXPECT_THAT([this] { decide(object_of("type", "sing")); },
              testing::ThrowsMessage<Refusal>(R"(There is no action "sing". Use say or quit.)"));
  EXPECT_THAT([this] { decide(object_of("type", "say")); },
              testing::ThrowsMessage<Refusal>(R"(The field "word" is missing.)"));
}

TEST_F(SmallestGame, ItHasLatecomersAddedTimePacesAndATranscriptByDefault) {
  timing.apply(game, game.deal_to_latecomer({}, Library::built_in(), {}).event, 10s);
  timing.apply(game, rooms::Timing::pace_event(1, {.extra_percent = 50}), 10s);
  timing.apply(game, rooms::Timing::more_time_event(30s), 20s);
  for (const GameTime due : {90s, 120s}) {
    EXPECT_FALSE(game.result(1));
    EXPECT_EQ(timing.deadline(game, {}), due);
    timing.apply(game, timing.expiry(game), due + 50ms);
  }
  EXPECT_EQ(game.result(0).value().play_time, 90s);
  EXPECT_EQ(game.result(1).value().play_time, 110s);
  EXPECT_EQ(game.transcript(std::vector<std::string>{"Ada", ""}, {}), "Ada: 0\n");
}

}  // namespace
}  // namespace ludus::games::sprint
