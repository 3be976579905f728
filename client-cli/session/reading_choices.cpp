#include "client-cli/session/reading_choices.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <stdexcept>
#include <vector>

#include "client-cli/net/http.hpp"
#include "common/text/decode.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

std::string ReadingChoices::query() const {
  std::vector<std::string> parameters;
  if (!columns.empty()) parameters.push_back("columns=" + percent_encode(columns));
  if (!macrons.empty()) parameters.push_back("macrons=" + percent_encode(macrons));
  if (!confirm.empty()) parameters.push_back("confirm=" + percent_encode(confirm));
  return parameters.empty() ? "" : fmt::format("?{}", fmt::join(parameters, "&"));
}

ReadingChoices take_reading_choices(std::string& typed, ReadingChoices choices) {
  const std::map<std::string, std::string*> settings{{"encoding=", &choices.encoding},
                                                     {"columns=", &choices.columns},
                                                     {"macrons=", &choices.macrons},
                                                     {"confirm=", &choices.confirm}};
  for (;;) {
    const size_t start = typed.rfind(' ') + 1;
    const std::string word = typed.substr(start);
    const auto setting = settings.find(word.substr(0, word.find('=') + 1));
    if (setting == settings.end()) return choices;
    *setting->second = word.substr(setting->first.size());
    typed = trim(typed.substr(0, start));
  }
}

std::string text_of_file(const std::string& name, std::string_view bytes, const std::string& encoding,
                         std::string_view how_to_name) {
  try {
    return decode_text(bytes, encoding);
  } catch (const WrongEncoding& fault) {
    throw std::invalid_argument(fmt::format("Cannot use {}. {} {}", name, fault.what(), how_to_name));
  } catch (const std::invalid_argument& fault) {
    throw std::invalid_argument(fmt::format("Cannot use {}. {}", name, fault.what()));
  }
}

}  // namespace ludus::client
