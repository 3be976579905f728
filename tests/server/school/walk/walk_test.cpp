// A seeded random walk over a class's lessons. LUDUS_WALKS=N takes the first N seeds.

#include "tests/server/school/walk/walk.hpp"

namespace ludus::test::walk {

void Walk::enrol(size_t pupil) {
  Pupil& own = ledger.pupils[pupil];
  own.name = own.first_name + " Maior";
  teach("POST", in_class("/roster"), own.name);
  own.id = id_of_pupil(own.name);
}

// Those who wait for a seat get it, one a tick, and a time that has just been cut short runs out.
void Walk::settle() {
  for (size_t tick = 0; tick <= ledger.pupils.size(); ++tick) wait(0s);
  note_arrivals();
  ledger.update_paces();
  ledger.pass({});
}

std::optional<size_t> Walk::any_device(const std::function<bool(const Device&)>& is_fit) {
  std::vector<size_t> fitting;
  for (size_t device = 0; device < ledger.devices.size(); ++device) {
    if (is_fit(ledger.devices[device])) fitting.push_back(device);
  }
  return fitting.empty() ? std::nullopt : std::optional(fitting[random.below(fitting.size())]);
}

std::string Walk::of_pupil(size_t pupil, const std::string& below) const {
  return in_class("/pupils/" + ledger.pupils[pupil].id + below);
}

// Checking every answer against its schema would take most of a walk's time, and the other tests do that.
std::string Walk::look(const std::string& target, const std::string& bearer) {
  net::HttpResponse answer{.status = 0};
  api().handle({"GET", "/api/v1/" + target, "Bearer " + (bearer.empty() ? key : bearer)},
               [&answer](net::HttpResponse given) { answer = std::move(given); });
  runtime().run_until_idle();
  EXPECT_EQ(answer.status, 200) << target;
  return answer.body;
}

// The teacher may press a button at the wrong moment, but is never told of a fault of the server's.
bool Walk::command(const std::string& method, const std::string& target, const Json& body) {
  const HttpResult result = with_key(key, method, target, body);
  EXPECT_THAT(result.status, testing::AnyOf(200, 409)) << method << ' ' << target << ": " << result.body;
  return result.status == 200;
}

namespace {

struct Step {
  const char* name;
  bool (Walk::*take)();
  size_t weight;
};

constexpr auto steps = std::to_array<Step>({
    {"join on a new device", &Walk::join_on_a_new_device, 7},
    {"join again", &Walk::join_again, 10},
    {"leave", &Walk::leave, 2},
    {"drop off", &Walk::drop_off, 2},
    {"come back", &Walk::come_back, 10},
    {"play", &Walk::play, 45},
    {"let time pass", &Walk::let_time_pass, 12},
    {"sleep", &Walk::sleep, 1},
    {"crash", &Walk::crash_and_restart, 2},
    {"start an activity", &Walk::start_activity, 12},
    {"end the activity", &Walk::end_activity, 2},
    {"add time", &Walk::add_time, 2},
    {"flip a switch", &Walk::flip_a_switch, 7},
    {"remove", &Walk::remove_pupil, 3},
    {"readmit", &Walk::readmit_pupil, 5},
    {"allow a move", &Walk::move_pupil, 1},
    {"answer a knock", &Walk::answer_a_knock, 4},
    {"rule on a word", &Walk::rule_on_a_word, 6},
    {"confirm", &Walk::confirm_devices, 2},
    {"move or drop a device", &Walk::reassign_device, 3},
    {"change a pupil", &Walk::change_pupil, 4},
    {"merge or erase", &Walk::merge_or_erase_pupil, 1},
    {"next lesson", &Walk::start_next_lesson, 1},
});

const Step& any_step(Random& random) {
  size_t total = 0;
  for (const Step& step : steps) total += step.weight;
  size_t choice = random.below(total);
  return *std::ranges::find_if(
      steps, [&choice](const Step& step) { return std::exchange(choice, choice - step.weight) < step.weight; });
}

int64_t number_of_walks() {
  const char* wanted = std::getenv("LUDUS_WALKS");  // NOLINT(concurrency-mt-unsafe): there is one thread
  return wanted ? parse_integer(wanted).value() : 4;
}

class LessonWalk : public Walk, public testing::WithParamInterface<int64_t> {};

TEST_P(LessonWalk, EveryScreenAndReportAgreesWithTheLedger) {
  constexpr size_t length = 200;
  random = Random::seeded(static_cast<uint64_t>(GetParam()));
  set_targets("yak\nzoo\nwok\nelm\nfig\nhut\njam\nkit\nlid\nmop\nnib\noak\npug\nrug\nsow\ntub\nurn\nvet\nwig\nyam\n");
  ledger.lesson = lesson().at("id");
  for (const char* name : {"Aemilia", "Brutus", "Cornelia", "Decimus", "Flavia"}) {
    ledger.pupils.push_back({.first_name = name});
    enrol(ledger.pupils.size() - 1);
  }

  std::vector<std::string> taken;
  std::set<std::string> kinds;
  while (taken.size() < length && !HasFailure()) {
    const Step& step = any_step(random);
    if (!(this->*step.take)()) continue;
    kinds.insert(taken.emplace_back(step.name));
    settle();
    const Json page = Json::parse(look(in_lesson()));
    check_teachers_page(page);
    check_projector(page);
    for (size_t device = 0; device < ledger.devices.size(); ++device) {
      if (ledger.devices[device].client->is_connected()) check_view(device);
    }
    check_report();
  }
  if (GetParam() == 1) {
    EXPECT_EQ(kinds.size(), steps.size()) << "the first walk must take every kind of step";
  }
  EXPECT_FALSE(HasFailure()) << "at step " << taken.size() << ", in " << ledger.game << ", after "
                             << Json(std::vector(taken.end() - std::min<ptrdiff_t>(std::ssize(taken), 8), taken.end()));
}

INSTANTIATE_TEST_SUITE_P(Seeds, LessonWalk, testing::Range<int64_t>(1, number_of_walks() + 1));

}  // namespace
}  // namespace ludus::test::walk
