#include "client-cli/session/profiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "protocol/json.hpp"

namespace ludus::client {
namespace {

// A file that is missing or damaged gives a profile without a name, whose slot can be used afresh.
Profile read_profile(const std::filesystem::path& file) {
  try {
    const Json stored = parse_json(read_file(file).value_or(""));
    return {.name = check_name(stored.value("name", "")).name,
            .token = stored.value("token", ""),
            .started_as = stored.value("started_as", ""),
            .stake = stored.value("stake", Stake::none),
            .guest_of = stored.value("guest_of", 0),
            .menu_choices = stored.value("menu_choices", Profile().menu_choices),
            .has_card = stored.value("has_card", false)};
  } catch (const std::exception&) {
    return {};
  }
}

std::string cannot_remember(std::string_view cause) {
  return fmt::format("Your name and seat will not be remembered after you quit: {}.", cause);
}

}  // namespace

ProfileSlot::ProfileSlot(int number, std::filesystem::path file, FileLock lock)
    : number_(number), file_(std::move(file)), lock_(std::move(lock)), profile_(read_profile(file_)) {}

void ProfileSlot::save(const Profile& profile) {
  profile_ = profile;
  if (!lock_) return;
  const Json stored{
      {"name", profile.name},        {"token", profile.token},       {"started_as", profile.started_as},
      {"stake", profile.stake},      {"guest_of", profile.guest_of}, {"menu_choices", profile.menu_choices},
      {"has_card", profile.has_card}};
  try {
    write_private_file(file_, to_text(stored) + "\n");
    problem_.clear();
  } catch (const std::system_error& error) {
    problem_ = cannot_remember(error.what());
  }
}

ProfileStore ProfileStore::of_server(const std::string& server_name) {
  try {
    return ProfileStore(user_data_folder() / "players" / server_name);
  } catch (const std::runtime_error&) {
    return ProfileStore({});
  }
}

// Each change replaces a file, and so changes the folder.
std::filesystem::file_time_type ProfileStore::last_used() const {
  std::error_code ignored;
  return std::filesystem::last_write_time(folder_, ignored);
}

std::filesystem::path ProfileStore::file_of(int number) const { return folder_ / fmt::format("{}.json", number); }

std::vector<int> ProfileStore::numbers_by_preference() const {
  std::vector<std::tuple<bool, bool, Stake, std::filesystem::file_time_type, int>> ranking;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    const auto number = static_cast<int>(parse_integer(entry.path().stem().string()).value_or(0));
    if (number <= 0 || entry.path() != file_of(number)) continue;
    const Profile profile = read_profile(entry.path());
    ranking.emplace_back(profile.has_card, profile.guest_of == 0, profile.stake, entry.last_write_time(ignored),
                         number);
  }
  std::ranges::sort(ranking, std::greater());
  std::vector<int> numbers(ranking.size());
  std::ranges::transform(ranking, numbers.begin(), [](const auto& entry) { return std::get<int>(entry); });
  return numbers;
}

std::optional<ProfileSlot> ProfileStore::try_claim(int number) const {
  auto lock = FileLock::try_acquire(folder_ / fmt::format("{}.lock", number));
  if (!lock) return std::nullopt;
  return ProfileSlot(number, file_of(number), std::move(*lock));
}

std::optional<ProfileSlot> ProfileStore::claim_first(const auto& suits) const {
  const auto usable = [&](const Profile& profile) { return !profile.name.empty() && suits(profile); };
  try {
    for (const int number : numbers_by_preference()) {
      // Look before locking: to hold another client's slot even for a moment could make that client pass it by.
      if (!usable(read_profile(file_of(number)))) continue;
      if (auto slot = try_claim(number); slot && usable(slot->profile())) return slot;
    }
    return std::nullopt;
  } catch (const std::system_error&) {
    return std::nullopt;  // claim_named meets the same fault, and reports it
  }
}

std::optional<ProfileSlot> ProfileStore::claim_any() const {
  return claim_first([](const Profile&) { return true; });
}

ProfileSlot ProfileStore::claim_named(const std::string& name) const {
  auto known = claim_first([&](const Profile& profile) {
    return !profile.has_card &&
           (fold(profile.name) == fold(name) || (profile.stake != Stake::none && profile.started_as == name));
  });
  return known ? std::move(*known) : claim_new({.name = name, .started_as = name});
}

ProfileSlot ProfileStore::claim_new(const Profile& profile) const {
  if (folder_.empty()) return {profile, cannot_remember("HOME is not set")};
  try {
    create_private_folder(folder_);
    for (int number = 1;; ++number) {
      if (!read_profile(file_of(number)).name.empty()) continue;
      if (auto slot = try_claim(number); slot && slot->profile().name.empty()) {
        slot->save(profile);
        return std::move(*slot);
      }
    }
  } catch (const std::system_error& error) {
    return {profile, cannot_remember(error.what())};
  }
}

std::optional<ProfileSlot> ProfileStore::claim_known(const std::string& name) const {
  return claim_first([&](const Profile& profile) { return !profile.has_card && fold(profile.name) == fold(name); });
}

void ProfileStore::forget_cards() const {
  // Each is held to the end, so one that cannot be written is not found again.
  std::vector<ProfileSlot> held;
  while (auto slot = claim_first([](const Profile& profile) { return profile.has_card; })) {
    held.emplace_back(std::move(*slot)).save({});
  }
}

std::vector<ProfileSlot> ProfileStore::claim_guests_of(int number) const {
  std::vector<ProfileSlot> guests;
  while (auto slot = claim_first([&](const Profile& profile) { return number != 0 && profile.guest_of == number; })) {
    guests.push_back(std::move(*slot));
  }
  return guests;
}

}  // namespace ludus::client
