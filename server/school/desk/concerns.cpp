#include "server/school/desk/concerns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "server/school/syllabus/class_syllabus.hpp"
#include "server/store/due_work.hpp"
#include "server/store/typed_answers.hpp"
#include "server/words/lists/owned_lists.hpp"
#include "server/words/lists/rows.hpp"

namespace ludus::school {
namespace {

constexpr int64_t most_assignments_watched = 20;
constexpr std::chrono::days warning_before_due{2};
constexpr std::chrono::days overdue_work_is_shown_for{7};
constexpr std::chrono::days results_are_shown_for{4};  // so that Friday's are still there on Monday

class ConcernFinder {
 public:
  ConcernFinder(store::Database& database, const SchoolClass& school_class, WallTime now)
      : database_(database), class_(school_class), pupils_(std::ssize(school_class.pupils)), now_(now) {}

  std::vector<Concern> find(size_t pupils_without_cards) && {
    look_at_syllabus();
    const auto on_hand =
        store::load_due_work(database_, class_, now_ - overdue_work_is_shown_for, most_assignments_watched);
    if (!on_hand.empty() && on_hand.back().due >= now_) look_at_register(pupils_without_cards);
    for (const store::DueWork& work : on_hand) {
      if (work.done < pupils_) look_at_lists(work);
      if (work.due >= now_) {
        look_at_coming(work);
      } else {
        look_at_past(work);
      }
    }
    std::ranges::stable_sort(found_, {}, &Concern::kind);
    return std::move(found_);
  }

 private:
  bool has_gone(const words::ListKind& kind, std::string_view name) const {
    if (name.empty()) return false;
    return std::ranges::none_of(words::owners_for_class(class_.id, class_.teacher), [&](const store::ListOwner& owner) {
      return store::load_list_head(database_, owner, kind.id, words::key_of(name)).has_value();
    });
  }

  void note(ConcernKind kind, const store::DueWork& work, const std::string& predicate) {
    found_.push_back({kind, fmt::format("\"{}\" {}", work.title, predicate), work.id});
  }

  void look_at_syllabus() {
    const std::optional<ClassSyllabus> syllabus = syllabus_of(class_);
    if (!syllabus || !has_gone(words::vocabularies, syllabus->vocabulary)) return;
    found_.push_back({ConcernKind::syllabus, fmt::format("The syllabus's list \"{}\" has been removed, so the class "
                                                         "cannot play or practise its words.",
                                                         syllabus->vocabulary)});
  }

  void look_at_register(size_t pupils_without_cards) {
    if (pupils_ == 0) found_.push_back({ConcernKind::pupils, "Homework is set, but the class has no pupils."});
    if (pupils_without_cards == 0) return;
    found_.push_back({ConcernKind::cards, fmt::format("{} cannot do the homework without a card.",
                                                      count_of(static_cast<int64_t>(pupils_without_cards), "pupil"))});
  }

  void look_at_lists(const store::DueWork& work) {
    const Json options = Json::parse(work.options);
    for (const words::ListKind* kind : words::list_kinds) {
      const std::string_view name = Fields::of_options(options).text(kind->id).value_or("");
      if (!has_gone(*kind, name)) continue;
      note(ConcernKind::list, work, fmt::format("cannot be started, since its list \"{}\" has been removed.", name));
    }
  }

  // Work that is set for tomorrow is no concern before the class has had half of its time.
  void look_at_coming(const store::DueWork& work) {
    const bool is_soon = work.due - now_ <= std::min<Millis>(warning_before_due, (work.due - work.set) / 2);
    const int64_t waiting = pupils_ - work.started;
    if (!is_soon || waiting == 0 || waiting < work.started) return;
    note(ConcernKind::due_soon, work,
         fmt::format("is due soon, and {} of {} {} not started.", waiting, count_of(pupils_, "pupil"),
                     waiting == 1 ? "has" : "have"));
  }

  void look_at_past(const store::DueWork& work) {
    if (work.done < pupils_) {
      note(ConcernKind::overdue, work, fmt::format("is overdue for {}.", count_of(pupils_ - work.done, "pupil")));
    }
    if (now_ - work.due > results_are_shown_for || work.started == 0) return;
    if (work.done >= pupils_) note(ConcernKind::marked, work, "has been done by everybody, and its marks are ready.");
    if (const int64_t answers = store::count_doubtful_answers(database_, work.id)) {
      note(ConcernKind::answers, work,
           fmt::format("has {} that you may want to accept.", count_of(answers, "typed answer")));
    }
  }

  store::Database& database_;
  const SchoolClass& class_;
  int64_t pupils_;
  WallTime now_;
  std::vector<Concern> found_;
};

}  // namespace

std::vector<Concern> concerns_of(store::Database& database, const SchoolClass& school_class,
                                 size_t pupils_without_cards, WallTime now) {
  if (school_class.is_archived) return {};
  return ConcernFinder(database, school_class, now).find(pupils_without_cards);
}

}  // namespace ludus::school
