#include "tests/server/school/walk/walk.hpp"

namespace ludus::test::walk {
namespace {

bool is_in(const Device& device) { return device.in_as && device.client->is_connected(); }

bool is_outside(const Device& device) { return !device.in_as && device.client->is_connected(); }

}  // namespace

size_t Walk::new_device(size_t pupil) {
  ledger.devices.push_back({.client = &player(ledger.pupils[pupil].first_name), .typed = pupil});
  return ledger.devices.size() - 1;
}

// The door has its own tests. Here it only must never let in somebody whom the ledger knows to be shut out.
void Walk::try_to_join(size_t device) {
  const Device& own = ledger.devices[device];
  const Pupil& pupil = ledger.pupils[own.typed];
  const auto holds_name = [&own](const Device& other) { return other.in_as == own.typed && is_in(other); };
  const bool is_shut_out = own.is_barred ||
                           (pupil.is_removed && (pupil.device == device || !pupil.confirmed.contains(device))) ||
                           std::ranges::any_of(ledger.devices, holds_name);
  const bool is_welcome =
      !ledger.is_locked && !is_shut_out && !pupil.is_removed &&
      std::ranges::count(ledger.devices, std::optional(own.typed), &Device::in_as) == 0 &&
      std::ranges::none_of(ledger.pupils, [&](const Pupil& one) { return one.is_removed && one.device == device; });
  const std::string outcome = knock(*own.client);
  EXPECT_TRUE(outcome == "ok" ? !is_shut_out : !is_welcome) << outcome;
}

void Walk::note_arrivals(std::optional<size_t> vouched_as) {
  for (size_t device = 0; device < ledger.devices.size(); ++device) {
    Device& own = ledger.devices[device];
    if (!own.client->is_connected() || own.client->view.is_null()) continue;
    std::optional<size_t> replaced;
    if (!own.in_as) {
      const size_t who = vouched_as.value_or(own.typed);
      Pupil& pupil = ledger.pupils[who];
      if (pupil.is_removed) ledger.devices[pupil.device.value()].is_barred = true;
      if (pupil.device && ledger.devices[*pupil.device].in_as == who) replaced = pupil.device;
      if (vouched_as) pupil.confirmed.insert(device);
      pupil.device = device;
      pupil.is_removed = own.is_barred = false;
      own.in_as = who;
      own.has_been.insert(who);
    }
    ledger.note_view(device, own.client->view);
    if (replaced) ledger.send_out(*replaced, "ended");
  }
}

bool Walk::join_on_a_new_device() {
  try_to_join(new_device(any_pupil()));
  return true;
}

bool Walk::join_again() {
  const auto device = any_device(is_outside);
  if (device) try_to_join(*device);
  return device.has_value();
}

bool Walk::leave() {
  const auto device = any_device(is_in);
  if (!device) return false;
  ledger.devices[*device].client->ok("room.leave");
  ledger.send_out(*device, "gave_up");
  return true;
}

bool Walk::drop_off() {
  const auto device = any_device([](const Device& one) { return one.client->is_connected(); });
  if (device) ledger.devices[*device].client->disconnect();
  return device.has_value();
}

bool Walk::come_back() {
  const auto device =
      any_device([](const Device& one) { return !one.client->is_connected() && !one.client->token.empty(); });
  if (device) ledger.devices[*device].client->reconnect();
  return device.has_value();
}

bool Walk::play() {
  const auto device = any_device([](const Device& one) { return is_in(one) && one.client->at("/phase") == "playing"; });
  Seat* seat = device ? ledger.seat_of(*device) : nullptr;
  if (!seat || seat->own_ending) return false;
  Client& client = *ledger.devices[*device].client;
  if (ledger.is_paused) {
    EXPECT_EQ(claim(client).value("code", ""), "paused");
  } else if (random.below(20) == 0) {
    client.quit();
    ledger.end_seat(*seat, "gave_up");
  } else if (ledger.game == "dracones") {
    play_dracones(client, *seat);
  } else {
    ledger.game == "bog" ? play_bog(client, *seat) : play_target_word(client, *seat);
  }
  return true;
}

void Walk::play_dracones(Client& client, Seat& seat) {
  constexpr std::array nouns = {"rēgis", "puellam", "servōs"};
  constexpr std::array adjectives = {"fortis", "bonam", "magnōs"};
  const auto pair = static_cast<size_t>(seat.done / 2);
  const size_t choice = random.below(4);
  const bool is_right = choice > 1 || (choice == 1 && pair == 2);
  std::string kind = is_right ? "right" : "wrong";
  if (choice == 0) kind = "hint";
  const Json reply = choice == 0 ? act(client, {{"type", "hint"}, {"tile", id_of(client, nouns.at(pair))}})
                                 : take(client, std::string(nouns.at(pair)) + "," + adjectives.at(is_right ? pair : 2));
  ASSERT_EQ(reply.at("type"), "ok") << reply;
  ledger.moves.push_back({ledger.lesson, seat.pupil.value(), seat.device, kind});
  seat.points += std::map<std::string, int64_t>{{"right", 80}, {"wrong", -20}, {"hint", -3}}.at(kind);
  if (kind == "wrong") ++seat.mistakes;
  if (is_right) seat.done += 2;
  if (seat.done == 6) ledger.end_seat(seat, "finished");
}

void Walk::play_bog(Client& client, Seat& seat) {
  constexpr auto words =
      std::to_array<std::pair<const char*, int64_t>>({{"vat", 1}, {"brace", 2}, {"debit", 2}, {"tool", 1}});
  constexpr std::array no_words = {"vbio", "cdt", "crv", "tdc", "vrc", "bvc", "wlo", "lwt", "twl", "vbt"};
  const size_t choice = random.below(words.size() + 2);
  if (choice < words.size()) {
    if (find_word(client, words.at(choice).first) != "ok") return;
    seat.points += words.at(choice).second;
    ++seat.done;
  } else if (choice == words.size()) {
    act(client, {{"type", "done"}});
    ledger.end_seat(seat, "finished");
  } else if (seat.proposal.empty() && words_proposed < no_words.size()) {
    seat.proposal = no_words.at(words_proposed++);
    EXPECT_EQ(find_word(client, seat.proposal, "propose"), "ok");
  }
}

void Walk::play_target_word(Client& client, Seat& seat) {
  constexpr std::array misses = {"day", "may", "buy", "say"};
  const size_t choice = random.below(misses.size() + 2);
  const std::string result = client.probe(choice < misses.size() ? misses.at(choice) : target_at(seat));
  if (result == "not_your_turn" || result == "repeated") return;
  ++seat.points;
  if (result != "found") return;
  seat.done = 1;
  ledger.end_seat(seat, "finished");
}

std::string Walk::target_at(const Seat& seat) {
  const rooms::Room& table = *tables().at(static_cast<size_t>(seat.table - 1));
  const auto copy = table.working().game->clone();
  copy->apply(copy->withdraw(seat.number, games::Outcome::ended), {table.clock().game_time()}, nullptr);
  return copy->view({}).at("players").at(seat.number).at("target");
}

bool Walk::let_time_pass() {
  const Millis time = std::chrono::seconds(2 + random.below(30));
  time_since_roll_call += time;
  // The rooms' tests cover the end of a game whose last players stay away.
  if (time_since_roll_call >= school::wait_for_last_pupils) {
    for (const Device& device : ledger.devices) {
      if (device.in_as && !device.client->is_connected()) device.client->reconnect();
    }
    settle();
    time_since_roll_call = time;
  }
  ledger.pass(time);
  wait(time);
  return true;
}

// A night or a weekend: with the server off, with all computers off, or with everything left on.
bool Walk::sleep() {
  const Millis time = random.below(2) == 0 ? 16h : 64h;
  const size_t way = random.below(3);
  if (way == 0) {
    crash(time);
  } else {
    if (command("PATCH", in_lesson(), {{"paused", true}})) ledger.is_paused = true;
    for (const Device& device : ledger.devices) {
      if (way == 1 && device.client->is_connected()) device.client->disconnect();
    }
    const bool is_attended = std::ranges::any_of(ledger.devices, is_in);
    wait(time);
    EXPECT_EQ(school().lessons().find(code) != nullptr, is_attended || time < 24h);
  }
  if (!school().lessons().find(code) || random.below(2) == 0) {
    ledger.end_lesson();
    open_lesson();
  }
  return true;
}

bool Walk::crash_and_restart() {
  std::vector<Client*> returning;
  for (const Device& device : ledger.devices) {
    if (device.client->is_connected() && random.below(6) > 0) returning.push_back(device.client);
  }
  crash(std::chrono::seconds(random.below(120)));
  for (Client* client : returning) client->reconnect();
  return true;
}

}  // namespace ludus::test::walk
