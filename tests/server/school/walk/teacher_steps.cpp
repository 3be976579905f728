#include "tests/server/school/walk/walk.hpp"

namespace ludus::test::walk {

void Walk::open_lesson() {
  const Json opened = teach("POST", in_class("/lessons"));
  EXPECT_EQ(opened.at("activity"), nullptr);
  EXPECT_THAT(column(opened.at("pupils"), "status").get<std::vector<Json>>(), testing::Each("absent"));
  code = opened.at("code");
  ledger.lesson = opened.at("id");
}

bool Walk::start_next_lesson() {
  teach("DELETE", in_lesson());
  ledger.end_lesson();
  open_lesson();
  return true;
}

bool Walk::start_activity() {
  const auto here =
      std::ranges::count_if(ledger.devices, [](const Device& one) { return one.in_as && one.client->is_connected(); });
  if (here == 0 || ledger.is_playing()) {
    EXPECT_FALSE(command("POST", in_lesson("/activity"), {{"game", "bog"}}));
    return false;
  }
  // More than three would be drawn to their tables by a chance that no seed repeats. Latecomers still open more tables.
  const size_t choice = random.below(here <= 3 ? 5 : 3);
  if (choice == 0) {
    begin("bog", {{"board", "acdtcreovbioatwl"}, {"seconds", 60}});
    ledger.begin_activity("bog", 60s);
  } else if (choice < 3) {
    begin_dracones(choice == 1 ? 60 : 0);
    ledger.begin_activity("dracones", choice == 1 ? 60s : 0s);
  } else {
    begin("target-word");
    ledger.begin_activity("target-word", 0s);
  }
  return true;
}

bool Walk::end_activity() {
  if (!command("DELETE", in_lesson("/activity"))) return false;
  ledger.stop_everybody();
  return true;
}

bool Walk::add_time() {
  if (!command("POST", in_lesson("/time"), {{"seconds", 15}})) return false;
  ledger.added += 15s;
  return true;
}

// A switch that is off its usual position goes back first, so that the class gets to play.
bool Walk::flip_a_switch() {
  size_t choice = random.below(4);
  if (ledger.is_locked) choice = 1;
  if (ledger.is_paused) choice = 0;
  constexpr std::array names = {"paused", "locked", "standings", "handed_out_names"};
  bool& flag =
      *std::array{&ledger.is_paused, &ledger.is_locked, &ledger.shows_standings, &ledger.hands_out_names}.at(choice);
  if (!command("PATCH", choice == 3 ? in_class() : in_lesson(), {{names.at(choice), !flag}})) return false;
  flag = !flag;
  return true;
}

bool Walk::remove_pupil() {
  const size_t who = any_pupil();
  Pupil& pupil = ledger.pupils[who];
  if (!pupil.device) return false;
  teach("POST", in_lesson("/pupils/" + pupil.id + "/remove"));
  if (ledger.devices[*pupil.device].in_as == who) ledger.send_out(*pupil.device, "ended");
  pupil.is_removed = true;
  return true;
}

bool Walk::readmit_pupil() {
  const auto pupil = std::ranges::find_if(ledger.pupils, &Pupil::is_removed);
  if (pupil == ledger.pupils.end()) return false;
  // The ledger could not see a device come in that is offline.
  Device& removed = ledger.devices[pupil->device.value()];
  if (!removed.client->is_connected()) removed.client->reconnect();
  teach("POST", in_lesson("/pupils/" + pupil->id + "/readmit"));
  if (!removed.in_as && !removed.client->view.is_null()) {
    removed.in_as = pupil - ledger.pupils.begin();
  } else {
    note_arrivals();
  }
  pupil->is_removed = false;
  return true;
}

bool Walk::move_pupil() {
  const auto device = any_device([](const Device& one) { return one.in_as.has_value(); });
  if (!device) return false;
  const size_t who = *ledger.devices[*device].in_as;
  teach("POST", in_lesson("/pupils/" + ledger.pupils[who].id + "/move"));
  EXPECT_EQ(knock(*ledger.devices[new_device(who)].client), "ok");
  note_arrivals(who);
  return true;
}

bool Walk::answer_a_knock() {
  const Json knocks = Json::parse(look(in_lesson())).at("knocks");
  const size_t choice = random.below(6);
  size_t who = any_pupil();
  if (knocks.empty()) return false;
  if (choice == 0) return command("DELETE", first_knock());
  const auto named =
      std::ranges::find(ledger.pupils, knocks.front().at("pupil"), [](const Pupil& one) { return Json(one.id); });
  if (choice > 1 && named != ledger.pupils.end()) who = static_cast<size_t>(named - ledger.pupils.begin());
  teach("POST", first_knock() + "/admit", {{"pupil", ledger.pupils[who].id}});
  note_arrivals(who);
  return true;
}

bool Walk::rule_on_a_word() {
  const Json words = Json::parse(look(in_lesson())).at("proposals");
  const bool approves = random.below(3) > 0;
  if (words.empty()) return false;
  const std::string word = words.front();
  teach("POST", in_lesson("/proposals/" + word + (approves ? "/approve" : "/reject")));
  for (Seat& seat : ledger.seats) {
    if (seat.proposal != word || !approves || seat.own_ending) continue;
    ++seat.points;
    ++seat.done;
  }
  return true;
}

bool Walk::confirm_devices() {
  teach("POST", in_lesson("/confirm"));
  for (size_t device = 0; device < ledger.devices.size(); ++device) {
    if (const auto who = ledger.devices[device].in_as) ledger.pupils[*who].confirmed.insert(device);
  }
  return true;
}

bool Walk::reassign_device() {
  const auto device = any_device([](const Device& one) { return !one.has_been.empty(); });
  const size_t other = any_pupil();
  if (!device) return false;
  const Device& own = ledger.devices[*device];
  const size_t who = own.in_as.value_or(*own.has_been.begin());
  const std::string target = of_pupil(who, "/devices/" + own.client->received.front().value("player", ""));
  other == who ? teach("DELETE", target) : teach("POST", target + "/move", {{"to", ledger.pupils[other].id}});
  ledger.reassign(who, *device, other == who ? std::nullopt : std::optional(other));
  return true;
}

bool Walk::change_pupil() {
  const size_t who = any_pupil();
  Pupil& pupil = ledger.pupils[who];
  const Pupil before = pupil;
  const size_t choice = random.below(5);
  if (choice == 0) pupil.name = pupil.first_name + (pupil.name.ends_with("Minor") ? " Maior" : " Minor");
  if (choice == 1) pupil.is_untimed = !pupil.is_untimed;
  if (choice > 1) pupil.extra_time = static_cast<int64_t>(choice - 2) * 50;
  teach("PATCH", of_pupil(who),
        {{"name", pupil.name}, {"extra_time", pupil.extra_time}, {"untimed", pupil.is_untimed}});
  const bool gives_more = pupil.extra_time > before.extra_time || (pupil.is_untimed && !before.is_untimed);
  const Device* device = pupil.device ? &ledger.devices[*pupil.device] : nullptr;
  if (gives_more && device && device->in_as == who && device->client->is_connected())
    pupil.confirmed.insert(*pupil.device);
  return true;
}

// Either way the name is then put on the roster again, for a new pupil.
bool Walk::merge_or_erase_pupil() {
  const size_t who = any_pupil();
  const size_t into = any_pupil();
  const auto have_met = [&](const Seat& one) {
    return one.pupil == who && std::ranges::any_of(ledger.past_results, [&](const Seat& other) {
             return other.pupil == into && other.lesson == one.lesson && other.activity == one.activity;
           });
  };
  if (into != who && std::ranges::none_of(ledger.past_results, have_met) &&
      command("POST", of_pupil(who, "/merge"), {{"into", ledger.pupils[into].id}})) {
    ledger.merge(who, into);
  } else {
    // Erasure has its own tests of a device that several pupils have used.
    const auto is_shared = [&](size_t pupil, const Device& one) { return (pupil == who) != (one.typed == who); };
    for (const Device& device : ledger.devices) {
      if (std::ranges::any_of(device.has_been, [&](size_t pupil) { return is_shared(pupil, device); })) return false;
    }
    teach("DELETE", of_pupil(who));
    ledger.merge(who, std::nullopt);
    for (const Device& device : ledger.devices) {
      if (device.typed != who) continue;
      if (device.client->is_connected()) device.client->disconnect();
      device.client->token.clear();
    }
  }
  enrol(who);
  return true;
}

}  // namespace ludus::test::walk
