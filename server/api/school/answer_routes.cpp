#include <array>

#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/marking/marking.hpp"

namespace ludus::api {
namespace {

constexpr int64_t most_answers_shown = 200;
constexpr std::array<std::string_view, 2> typed_kinds{"meaning", "latin"};

Json shown_answer(const store::TypedAnswer& answer, Json more) {
  more.update({{"kind", answer.kind}, {"skill", answer.skill}, {"text", answer.text}, {"prompt", answer.prompt}});
  return more;
}

Json shown_answers(store::Database& database, const store::Scope& scope, const std::string& teacher) {
  Json wrong = Json::array();
  for (const store::WrongAnswer& answer : store::load_wrong_answers(database, scope, most_answers_shown)) {
    wrong.push_back(shown_answer(answer, {{"expected", answer.expected},
                                          {"taken_for", games::null_if_empty(answer.taken_for)},
                                          {"count", answer.count},
                                          {"pupils", answer.pupils}}));
  }
  Json accepted = Json::array();
  for (const store::AcceptedAnswer& answer : store::load_accepted_answers(database, teacher, most_answers_shown)) {
    accepted.push_back(shown_answer(answer, {{"id", answer.id}, {"accepted_at", format_time(answer.accepted)}}));
  }
  return {{"wrong", std::move(wrong)}, {"accepted", std::move(accepted)}};
}

// Every route here ends with this answer. It is made first, so that a bad query changes nothing.
class AnswersReply {
 public:
  AnswersReply(Context& context, const Call& call)
      : class_(class_in(context, call)), scope_(scope_in(*class_, call.query)), responder_(call.responder) {}

  const school::ClassPtr& school_class() const { return class_; }

  void send(std::shared_ptr<const int64_t> mended = nullptr) const {
    responder_.send_from_database(
        [scope = scope_, teacher = class_->teacher, count = std::move(mended)](store::Database& db) {
          Json answers = shown_answers(db, scope, teacher);
          if (count) answers["mended"] = *count;
          return json_response(answers);
        });
  }

 private:
  school::ClassPtr class_;
  store::Scope scope_;
  Responder responder_;
};

store::TypedAnswer answer_in(const Json& body) {
  const Fields fields = Fields::of_request(body);
  const std::string_view kind = fields.required_text("kind");
  fields.choice("kind", typed_kinds);
  return {.kind = std::string(kind),
          .skill = std::string(fields.required_text("skill")),
          .text = std::string(fields.required_text("text"))};
}

void get_typed_answers(Context& context, Call& call) { AnswersReply(context, call).send(); }

void accept_typed_answer(Context& context, Call& call) {
  const AnswersReply reply(context, call);
  auto find = [school_class = reply.school_class(), asked = answer_in(body_of(call))](store::Database& db) {
    return school::answer_to_accept(db, *school_class, asked);
  };
  context.store.read(std::move(find), [&context, call, reply](std::future<store::TypedAnswer> found) {
    call.responder.run_or_refuse([&] {
      const std::string teacher = class_in(context, call)->teacher;
      school::School& school = context.school;
      reply.send(school::accept_answer(school.lessons(), school.homework(), school.classes(), teacher, found.get()));
    });
  });
}

void withdraw_typed_answer(Context& context, Call& call) {
  const AnswersReply reply(context, call);
  call.responder.change_database(
      [teacher = reply.school_class()->teacher, id = number_in(call.parameter(), "id")](store::Database& db) {
        if (store::delete_accepted_answer(db, teacher, id)) return;
        throw Refusal("not_found", "There is no accepted answer {id}. It may have been withdrawn.", {{"id", id}});
      },
      [reply] { reply.send(); });
}

}  // namespace

Routes answer_routes() {
  return {
      {"GET", "/api/v1/classes/{class}/answers", Access::teacher_of_class, get_typed_answers},
      {"POST", "/api/v1/classes/{class}/answers/accepted", Access::teacher_of_class, accept_typed_answer},
      {"DELETE", "/api/v1/classes/{class}/answers/accepted/{id}", Access::teacher_of_class, withdraw_typed_answer},
  };
}

}  // namespace ludus::api
