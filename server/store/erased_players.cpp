#include "server/store/erased_players.hpp"

#include <algorithm>

#include "common/names/matching.hpp"
#include "common/names/seat_name.hpp"
#include "common/text/ascii.hpp"
#include "server/store/players.hpp"

namespace ludus::store {
namespace {

bool fits_any(const std::string& typed, std::span<const std::string> names) {
  return !names_that_fit(typed, names).empty();
}

// A pupil who has joined as a player, or signed it in with their card.
struct Use {
  std::string pupil_name;
  std::string typed;
  bool is_erased = false;
};

// Tells the names of a class's erased pupils from those of everybody else.
class NameJudge {
 public:
  NameJudge(Database& database, const ErasedIds& erased_ids, const std::string& class_id)
      : database_(database),
        erased_pupils_(erased_ids.of(ErasedIds::pupils)),
        is_class_erased_(erased_ids.of(ErasedIds::classes).contains(class_id)),
        has_cards_(database.has_table("cards")) {
    for (Rows rows = database.query("SELECT id, class, name FROM pupils"); rows.next();) {
      const bool is_erased = erased_pupils_.contains(rows.text(0));
      if (!is_erased) staying_keys_.insert(name_key(rows.text(2)));
      if (rows.text(1) != class_id) continue;
      (is_erased ? erased_names_ : classmates_).push_back(rows.text(2));
      if (is_erased) add_erased_pupil(rows.text(0), rows.text(2));
    }
    add_players_with_full_names();
    if (!database.has_table("visitors")) return;
    for (Rows rows = database.query("SELECT player, pupil FROM visitors WHERE class = ?", class_id); rows.next();) {
      is_own_[rows.text(0)] |= is_class_erased_ || erased_pupils_.contains(rows.text(1));
    }
  }

  void add_verdicts(ErasedPlayers& verdicts) const {
    for (const auto& [player, is_own] : is_own_) {
      ErasedPlayer verdict = judge(player, is_own);
      if (!is_own && verdict.names.empty()) continue;
      ErasedPlayer& all = verdicts[player];
      all.is_whole |= verdict.is_whole;
      all.loses_token |= verdict.loses_token;
      all.names.merge(verdict.names);
    }
  }

 private:
  void add_erased_pupil(const std::string& id, const std::string& name) {
    erased_keys_.insert(name_key(name));
    for (Rows rows = database_.query("SELECT player, typed FROM pupil_devices WHERE pupil = ?", id); rows.next();) {
      is_own_[rows.text(0)] = true;
      typed_keys_.insert(name_key(rows.text(1)));
    }
  }

  // A full name gives a pupil away on any device. A first name alone may be anybody's.
  void add_players_with_full_names() {
    std::set<std::string> full_names;
    for (const std::string& name : erased_names_) {
      if (name.find(' ') != std::string::npos) full_names.insert(ascii_lower(name));
    }
    if (full_names.empty()) return;
    for (Rows rows = database_.query("SELECT id, lower(name) FROM players WHERE instr(name, ' ')"); rows.next();) {
      if (full_names.contains(rows.text(1))) is_own_.emplace(rows.text(0), false);
    }
  }

  std::vector<Use> uses_of(const std::string& player) const {
    std::vector<Use> uses;
    Rows rows =
        database_.query("SELECT name, typed, id FROM pupil_devices JOIN pupils ON id = pupil WHERE player = ?", player);
    while (rows.next()) uses.push_back({rows.text(0), rows.text(1), erased_pupils_.contains(rows.text(2))});
    if (has_cards_) add_uses_of_cards(uses, player);
    return uses;
  }

  // A client that has signed in may give its player the name that the class sees, which can be either of these.
  void add_uses_of_cards(std::vector<Use>& uses, const std::string& player) const {
    Rows rows = database_.query(
        "SELECT name, handed_out_name, id FROM visitors JOIN pupils ON id = pupil WHERE player = ? AND by_card",
        player);
    while (rows.next()) {
      for (const std::string& shown : {fitted_to_a_seat(rows.text(0)), rows.text(1)}) {
        uses.push_back({rows.text(0), shown, erased_pupils_.contains(rows.text(2))});
      }
    }
  }

  ErasedPlayer judge(const std::string& player, bool is_own) const {
    const std::vector<Use> uses = uses_of(player);
    const bool is_shared = !std::ranges::all_of(uses, &Use::is_erased);
    const std::string present_name = name_of_player(database_, player);
    std::vector<std::string> names =
        database_.query("SELECT DISTINCT name FROM results WHERE player = ? AND class IS NULL", player).texts();
    if (!present_name.empty()) names.push_back(present_name);
    for (const Use& use : uses) names.push_back(use.typed);

    ErasedPlayer verdict{.is_whole = !is_shared};
    for (const std::string& name : names) {
      if (is_erased_name(name, uses, is_own && !is_shared)) {
        verdict.names.insert(name);
      } else {
        verdict.is_whole = false;
      }
    }
    verdict.loses_token = verdict.covers(present_name);
    return verdict;
  }

  // The surest signs come first.
  bool is_erased_name(const std::string& name, const std::vector<Use>& uses, bool is_theirs_alone) const {
    const std::string key = name_key(name);
    const auto keeps_it = [&](const Use& use) {
      if (use.is_erased) return false;
      if (fits_any(name, std::span(&use.pupil_name, 1))) return true;
      // A nickname stays, unless it is the erased pupil's own name, as when a classmate has posed as them.
      return use.typed == name && (!erased_keys_.contains(key) || name_key(use.pupil_name).starts_with(key));
    };
    if (std::ranges::any_of(uses, keeps_it)) return false;
    if (std::ranges::any_of(uses, [&name](const Use& use) { return use.is_erased && use.typed == name; })) return true;
    if (staying_keys_.contains(key) && !(is_theirs_alone && erased_keys_.contains(key))) return false;
    if (erased_keys_.contains(key)) return true;
    const bool may_be_theirs = is_theirs_alone || typed_keys_.contains(key) || fits_any(name, erased_names_);
    return may_be_theirs && !fits_any(name, classmates_);
  }

  Database& database_;
  const ErasedIds::Ids& erased_pupils_;
  bool is_class_erased_;
  bool has_cards_;

  std::vector<std::string> erased_names_;
  std::vector<std::string> classmates_;
  std::set<std::string> erased_keys_;   // of the erased pupils' names
  std::set<std::string> typed_keys_;    // of the names that they have joined under
  std::set<std::string> staying_keys_;  // of all other pupils on the server
  std::map<std::string, bool> is_own_;  // each player to look at, and whether it was taken for one of the erased
};

}  // namespace

ErasedPlayers find_erased_players(Database& database, const ErasedIds& erased_ids) {
  ErasedIds::Ids classes = erased_ids.of(ErasedIds::classes);
  for (const std::string& pupil : erased_ids.of(ErasedIds::pupils)) {
    for (Rows row = database.query("SELECT class FROM pupils WHERE id = ?", pupil); row.next();) {
      classes.insert(row.text(0));
    }
  }
  ErasedPlayers verdicts;
  for (const std::string& class_id : classes) NameJudge(database, erased_ids, class_id).add_verdicts(verdicts);
  return verdicts;
}

}  // namespace ludus::store
