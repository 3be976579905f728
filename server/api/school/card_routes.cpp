#include "server/api/qr_code.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"

namespace ludus::api {
namespace {

// They are in the register's order, and each once.
std::vector<std::string> pupils_to_get_cards(const school::Cards& cards, const school::SchoolClass& school_class,
                                             const std::optional<std::vector<std::string>>& named) {
  std::set<std::string> wanted;
  for (const std::string& id : named.value_or(std::vector<std::string>())) wanted.insert(school_class.pupil(id).id);
  std::vector<std::string> pupils;
  for (const school::Pupil& pupil : school_class.pupils) {
    if (named ? wanted.contains(pupil.id) : !cards.of_pupil(pupil.id)) pupils.push_back(pupil.id);
  }
  return pupils;
}

// The code is in the fragment, which a browser sends to nobody.
Json shown_card(const school::Pupil& pupil, const std::string& code, const Origin& origin) {
  const std::string link = origin.url() + "/#card=" + code;
  return {{"pupil", pupil.id}, {"name", pupil.name}, {"code", code}, {"link", link}, {"qr", qr_code_of(link)}};
}

void issue_cards(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  fields.allow_only({"pupils"});
  const auto pupils = pupils_to_get_cards(context.school.cards(), *school_class, fields.texts("pupils"));
  const auto codes = context.school.sign_ins().issue_cards(call.class_id, pupils);
  call.responder.send_once_stored(
      context.runtime, [site = context.site, asked = call.headers, school_class, pupils, codes] {
        const Origin origin = site.origin_for_others(asked.host, asked.is_https);
        Json cards = Json::array();
        for (size_t place = 0; place < pupils.size(); ++place) {
          cards.push_back(shown_card(school_class->pupil(pupils[place]), codes[place], origin));
        }
        return json_response(
            {{"address", origin.short_text()}, {"local_only", is_local_host(origin.host)}, {"cards", cards}});
      });
}

void withdraw_card(Context& context, Call& call) {
  context.school.sign_ins().withdraw_card(class_in(context, call)->pupil(call.parameter()).id);
  send_pupil(context, call, call.parameter());
}

}  // namespace

Routes card_routes() {
  return {
      {"POST", "/api/v1/classes/{class}/cards", Access::teacher_of_class, issue_cards},
      {"DELETE", "/api/v1/classes/{class}/pupils/{pupil}/card", Access::teacher_of_class, withdraw_card},
  };
}

}  // namespace ludus::api
