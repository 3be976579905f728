#include "server/school/marking/marking.hpp"

#include "common/text/unicode.hpp"

namespace ludus::school {
namespace {

games::Ruling ruling_on(const store::TypedAnswer& answer) { return {answer.kind, answer.skill, answer.text}; }

}  // namespace

std::vector<games::Ruling> rulings_of(store::Database& database, const std::string& teacher) {
  const auto accepted = store::load_accepted_answers(database, teacher, INT64_MAX);
  std::vector<games::Ruling> rulings;
  rulings.reserve(accepted.size());
  for (const store::AcceptedAnswer& answer : accepted) rulings.push_back(ruling_on(answer));
  return rulings;
}

store::TypedAnswer answer_to_accept(store::Database& database, const store::ClassRow& school_class,
                                    const store::TypedAnswer& asked) {
  std::optional<store::TypedAnswer> answer = store::find_typed_answer(database, school_class.id, asked);
  if (!answer) {
    throw Refusal("not_found", "Nobody in this class has been marked wrong for \"{text}\" in that question.",
                  {{"text", excerpt(asked.text)}});
  }
  if (store::count_other_accepted_answers(database, school_class.teacher, *answer) >= max_accepted_answers) {
    throw Refusal("limit_reached", "You have accepted {limit} answers, the most allowed. Withdraw one first.",
                  {{"limit", max_accepted_answers}});
  }
  return std::move(*answer);
}

// The stored results gain their points first. An open table then writes its own as they stand, so none gains twice.
std::shared_ptr<const int64_t> accept_answer(Lessons& lessons, const Homework& homework, const Classes& classes,
                                             const std::string& teacher, const store::TypedAnswer& answer) {
  const auto mended = std::make_shared<int64_t>();  // filled on the writer thread
  lessons.services().store.write([teacher, answer, mended, now = lessons.now()](store::Database& db) {
    store::save_accepted_answer(db, teacher, answer, now);
    *mended = store::mend_marks(db, teacher, answer);
  });
  for (const auto& [code, lesson] : lessons.all()) {
    if (classes.named(lesson->class_id)->teacher != teacher) continue;
    for (const rooms::Room* table : lessons.rooms_of(*lesson).tables()) {
      TableDirector::of(*table).follow_ruling(ruling_on(answer));
    }
  }
  homework.follow_ruling(teacher, ruling_on(answer));
  lessons.top_tens().follow_change();
  return mended;
}

}  // namespace ludus::school
