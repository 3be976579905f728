#pragma once

#include "common/text/unicode.hpp"
#include "protocol/fields.hpp"
#include "server/games/game.hpp"

namespace ludus::games {

// Who acts, when, and with which words.
struct Occasion {
  Seat seat = 0;
  GameTime now{};
  const Library& library;
};

// Two events that a game has, unless it makes its own in `deal_to_latecomer` and `withdraw`.
struct Arrival {
  static constexpr std::string_view type = "arrival";
};
BOOST_DESCRIBE_STRUCT(Arrival, (), (type))

struct Stop {
  static constexpr std::string_view type = "stop";
  Seat seat = 0;
  Outcome outcome = Outcome::finished;
};
BOOST_DESCRIBE_STRUCT(Stop, (), (type, seat, outcome))

// Makes a Game of a plain class, and does all its JSON. The class must have:
//
//   Dealt                        a described struct of the type "deal", from which it is constructed
//   Action, Event                variants of described structs, each with a `type`; "quit" is not among the actions
//   decide(action, Occasion)     for each action, giving a DecisionOf<Event>
//   apply(event, Moment)         for each event
//   seats(), result(seat), progress(seat)
//   view(Viewer)                 giving a described struct
//
// It may have any other function of Game, with its own types in place of Event and JSON, and these:
//
//   read(Json, action&)          for an action whose fields are not just strings
//   apply(notice, Moment)        without it, a seat whose time is up gets a Stop
//   obey(order, now)             for each kind of Order that it has a use for
//   describe(event, Changes&)    after an event or a notice; without it, everybody is sent a new view
//   common_view(Viewer)          more fields of the view, which are written once for all who see the same
//   sees_more(seat)              whether that seat's common view differs from a spectator's
template <class Rules>
class Adapter final : public Game {
 public:
  using Action = Rules::Action;
  using OwnEvent = Rules::Event;

  explicit Adapter(const Rules::Dealt& dealt) : rules_(dealt) {}

  std::unique_ptr<Game> clone() const override { return std::make_unique<Adapter>(*this); }

  Decision decide(Seat seat, const Json& action, GameTime now, const Library& library) const override {
    const std::string_view type = Fields::of_request(action).required_text("type");
    if (type == "quit") return {.events = {withdraw(seat, Outcome::gave_up)}};
    DecisionOf<OwnEvent> own = std::visit([&](const auto& one) { return rules_.decide(one, {seat, now, library}); },
                                          read_action(type, action));
    return {erased(std::move(own.events)), std::move(own.reply), std::move(own.words), std::move(own.could_use_reply)};
  }

  Event withdraw(Seat seat, Outcome outcome) const override {
    if constexpr (requires { &Rules::withdraw; })
      return Event::of<OwnEvent>(rules_.withdraw(seat, outcome));
    else
      return Event::of<OwnEvent>(Stop{seat, outcome});
  }

  Deal deal_to_latecomer(const Options& options, const Library& library, const UsedWords& used) const override {
    if constexpr (requires { &Rules::deal_to_latecomer; })
      return rules_.deal_to_latecomer(options, library, used);
    else
      return {.event = Event::of<OwnEvent>(Arrival())};
  }

  Events follow(const Library& library) const override {
    if constexpr (requires { &Rules::follow; }) return erased(rules_.follow(library));
    return {};
  }

  Events obey(const Order& order, GameTime now) const override {
    return std::visit([&](const auto& one) { return obey_one(one, now); }, order);
  }

  // A computer that has no action gives up.
  Json computer_action(Seat seat, Strength strength, const Library& library, Random& random) const override {
    std::optional<Action> action;
    if constexpr (requires { &Rules::computer_action; })
      action = rules_.computer_action(seat, strength, library, random);
    return action ? Json::parse(json_text(*action)) : object_of("type", "quit");
  }

  void apply(const Event& event, const Moment& moment, Changes* changes) override {
    std::visit([&](const auto& one) { take(one, moment, changes); }, event.as<OwnEvent>());
  }

  void tell(const Notice& notice, const Moment& moment, Changes* changes) override {
    std::visit([&](const auto& one) { take_notice(one, moment, changes); }, notice);
  }

  size_t seats() const override { return rules_.seats(); }
  std::optional<Result> result(Seat seat) const override { return rules_.result(seat); }
  Progress progress(Seat seat) const override { return rules_.progress(seat); }

  GameTime time_limit() const override {
    if constexpr (requires { &Rules::time_limit; }) return rules_.time_limit();
    return {};
  }

  std::optional<Turn> turn() const override {
    if constexpr (requires { &Rules::turn; }) return rules_.turn();
    return std::nullopt;
  }

  bool awaits(Seat seat) const override {
    if constexpr (requires { &Rules::awaits; }) return rules_.awaits(seat);
    const std::optional<Turn> now = turn();
    return now ? now->seat == seat : !result(seat);
  }

  std::optional<int64_t> running_score(Seat seat, GameTime played) const override {
    if constexpr (requires { &Rules::running_score; }) return rules_.running_score(seat, played);
    return std::nullopt;
  }

  std::optional<std::string> why_unranked(Seat seat) const override {
    if constexpr (requires { &Rules::why_unranked; }) return rules_.why_unranked(seat);
    return std::nullopt;
  }

  std::function<void(const Options&)> guard_against_copies() const override {
    if constexpr (requires { &Rules::guard_against_copies; }) return rules_.guard_against_copies();
    return nullptr;
  }

  Json totals(Seat seat) const override {
    if constexpr (requires { &Rules::totals; }) return Json::parse(json_text(rules_.totals(seat)));
    return nullptr;
  }

  std::optional<Attempt> attempt_in(const Event& event) const override {
    const auto* own = event.if_is<OwnEvent>();
    return own ? std::visit([&](const auto& one) { return attempt_in_own(one); }, *own) : std::nullopt;
  }

  void append_view(std::string& text, const Viewer& viewer, std::string& common) const override {
    if constexpr (requires { &Rules::common_view; }) {
      if (!viewer.sees_standings || (viewer.seat && sees_more(*viewer.seat))) {
        append_fields_of(text, rules_.common_view(viewer));
      } else {
        if (common.empty()) append_fields_of(common, rules_.common_view({.is_paused = viewer.is_paused}));
        text += common;
      }
    }
    append_fields_of(text, rules_.view(viewer));
  }

  Json stage() const override {
    if constexpr (requires { &Rules::stage; }) return Json::parse(json_text(rules_.stage()));
    return nullptr;
  }

  std::string transcript(std::span<const std::string> names, const Viewer& reader) const override {
    if constexpr (requires { &Rules::transcript; }) return rules_.transcript(names, reader);
    std::string text;
    for (Seat seat = 0; seat < seats(); ++seat) {
      if (!names[seat].empty()) text += names[seat] + ": " + std::to_string(result(seat).value().open_score()) + '\n';
    }
    return text;
  }

  std::string review(const Library& library) const override {
    if constexpr (requires { &Rules::review; }) return json_text(rules_.review(library));
    return "{}";
  }

 private:
  static Events erased(std::vector<OwnEvent> own) {
    Events events;
    events.reserve(own.size());
    for (OwnEvent& event : own) events.push_back(Event::of(std::move(event)));
    return events;
  }

  Events obey_one(const auto& order, GameTime now) const {
    if constexpr (requires { rules_.obey(order, now); }) return erased(rules_.obey(order, now));
    return {};
  }

  Action read_action(std::string_view type, const Json& sent) const {
    std::optional<Action> found;
    boost::mp11::mp_for_each<Action>([&](auto action) {
      if (action.type != type) return;
      read_fields(sent, action);
      found = std::move(action);
    });
    if (found) return std::move(*found);
    Json types;
    boost::mp11::mp_for_each<Action>([&types](const auto& action) { types.push_back(action.type); });
    throw Refusal("bad_request", "There is no action \"{action}\". Use {actions} or quit.",
                  {{"action", excerpt(type)}, {"actions", types}});
  }

  template <class One>
  void read_fields(const Json& sent, One& action) const {
    if constexpr (requires { rules_.read(sent, action); }) {
      rules_.read(sent, action);
    } else {
      for_each_field<One>(
          [&](auto field) { action.*field.pointer = Fields::of_request(sent).required_text(field.name); });
    }
  }

  void take(const auto& event, const Moment& moment, Changes* changes) {
    rules_.apply(event, moment);
    if (!changes) return;
    if constexpr (requires { rules_.describe(event, *changes); })
      rules_.describe(event, *changes);
    else
      changes->resend_view();
  }

  template <class One>
  void take_notice(const One& notice, const Moment& moment, Changes* changes) {
    if constexpr (requires { rules_.apply(notice, moment); })
      take(notice, moment, changes);
    else if constexpr (std::same_as<One, TimeUp>)
      take(Stop{notice.seat}, moment, changes);
  }

  std::optional<Attempt> attempt_in_own(const auto& event) const {
    if constexpr (requires { rules_.attempt_in(event); }) return rules_.attempt_in(event);
    return std::nullopt;
  }

  bool sees_more(Seat seat) const {
    if constexpr (requires { &Rules::sees_more; }) return rules_.sees_more(seat);
    return false;
  }

  Rules rules_;
};

}  // namespace ludus::games
