#include "protocol/refusal.hpp"

#include <utility>

namespace ludus {
namespace {

void append_parameter(std::string& text, const Json& value) {
  if (!value.is_array()) {
    text += value.is_string() ? value.get_ref<const std::string&>() : to_text(value);
    return;
  }
  const char* separator = "";
  for (const Json& item : value) append_parameter(text += std::exchange(separator, ", "), item);
}

}  // namespace

std::string with_places_filled(std::string_view sentence, const Json& params) {
  std::string text;
  while (!sentence.empty()) {
    const size_t end = sentence.front() == '{' ? sentence.find('}') : std::string_view::npos;
    const auto value = end == std::string_view::npos ? params.end() : params.find(sentence.substr(1, end - 1));
    if (value == params.end()) {
      text += sentence.front();
      sentence.remove_prefix(1);
    } else {
      append_parameter(text, *value);
      sentence.remove_prefix(end + 1);
    }
  }
  return text;
}

Refusal::Refusal(std::string code, const std::string& sentence, Json params)
    : Refusal(Parts{.code = std::move(code), .sentence = sentence, .params = std::move(params)}) {}

Refusal::Refusal(Parts parts)
    : std::runtime_error(parts.params.empty() ? parts.sentence : with_places_filled(parts.sentence, parts.params)),
      parts_(std::make_shared<Parts>(std::move(parts))) {}

Refusal Refusal::because(std::string reason) const {
  Parts parts = *parts_;
  parts.reason = std::move(reason);
  return Refusal(std::move(parts));
}

Json Refusal::to_json() const {
  Json error = object_of("code", code(), "message", what(), "params", params().empty() ? Json::object() : params());
  if (!params().empty()) error["template"] = parts_->sentence;
  if (!reason().empty()) error["reason"] = reason();
  return error;
}

Refusal Refusal::from_json(const Json& error) {
  return Refusal(Parts{.code = error.at("code"),
                       .sentence = error.value("template", error.at("message").get<std::string>()),
                       .params = error.at("params"),
                       .reason = error.value("reason", "")});
}

}  // namespace ludus
