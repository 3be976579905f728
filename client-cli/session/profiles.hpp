#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/files/files.hpp"

namespace ludus::client {

// How much a player has to come back to.
enum class Stake : uint8_t { none, room, game };

// What is remembered of one player on one server.
struct Profile {
  std::string name;
  std::string token;
  std::string started_as;  // the name asked for at the start, which may have been taken in the player's room
  Stake stake = Stake::none;
  int guest_of = 0;                                 // the slot of the player whose keyboard this one shares, or 0
  std::map<std::string, std::string> menu_choices;  // by game: the length, size, layout or level that was chosen last
  bool has_card = false;                            // the token is a pupil's sign-in, so no name finds this profile

  bool operator==(const Profile&) const = default;
};

// A numbered profile that no other client can use while this object lives.
class ProfileSlot {
 public:
  // One that is kept nowhere, for the given reason.
  ProfileSlot(Profile profile, std::string problem) : profile_(std::move(profile)), problem_(std::move(problem)) {}
  ProfileSlot(int number, std::filesystem::path file, FileLock lock);

  int number() const { return number_; }
  const Profile& profile() const { return profile_; }

  // Never throws: a player whose profile cannot be stored can still play.
  void save(const Profile& profile);

  // Why the profile is not being stored, or empty.
  const std::string& problem() const { return problem_; }

 private:
  int number_ = 0;
  std::filesystem::path file_;
  std::optional<FileLock> lock_;
  Profile profile_;
  std::string problem_;
};

// The profiles of one Unix user on one server.
class ProfileStore {
 public:
  explicit ProfileStore(std::filesystem::path folder) : folder_(std::move(folder)) {}
  static ProfileStore of_server(const std::string& server_name);

  // When a profile last changed, or the earliest time if there is none.
  std::filesystem::file_time_type last_used() const;

  // The free profile with a card, or else with the most at stake; among equals, the one used last.
  std::optional<ProfileSlot> claim_any() const;

  // The same among the profiles of that name, or else a new one.
  ProfileSlot claim_named(const std::string& name) const;

  // A new slot that holds this profile.
  ProfileSlot claim_new(const Profile& profile) const;

  // Wipes the free profiles that have a card.
  void forget_cards() const;

  // A free profile of that name, if there is one.
  std::optional<ProfileSlot> claim_known(const std::string& name) const;

  // The free profiles of those who shared that slot's keyboard.
  std::vector<ProfileSlot> claim_guests_of(int number) const;

 private:
  std::filesystem::path file_of(int number) const;
  std::vector<int> numbers_by_preference() const;
  std::optional<ProfileSlot> try_claim(int number) const;
  std::optional<ProfileSlot> claim_first(const auto& suits) const;

  std::filesystem::path folder_;  // empty if the user has no data folder
};

}  // namespace ludus::client
