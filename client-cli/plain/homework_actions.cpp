#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/plain/actions.hpp"
#include "client-cli/session/homework_text.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::plain {
namespace {

Texts list_assignments(const PupilPage& page, const Descriptions& games, bool lists_all) {
  constexpr size_t latest_marks = 3;
  if (page.assignments.empty()) return {no_homework_is_set};
  const size_t to_do = std::ranges::count_if(page.assignments, [](const auto& one) { return !one.mark.is_done(); });
  const size_t told = lists_all ? page.assignments.size() : std::min(page.assignments.size(), to_do + latest_marks);
  Texts sentences{to_do == 0 ? "All your homework is done." : fmt::format("You have {} to do.", to_do)};
  for (size_t index = 0; index < told; ++index) {
    const Assignment& one = page.assignments[index];
    sentences.push_back(
        fmt::format("Homework {} is \"{}\": {}", one.number, one.title, assignment_sentences(one, games)));
  }
  if (told < page.assignments.size()) sentences.emplace_back("For your earlier marks, type: homework all");
  sentences.push_back(fmt::format("To play one, type its number, as in: homework {}", page.assignments[0].number));
  return sentences;
}

void start_numbered(Console& console, const std::string& typed) {
  const PupilPage* page = console.party().page();
  if (page == nullptr || page->assignments.empty()) throw std::invalid_argument(no_homework_is_set);
  const auto number = static_cast<size_t>(parse_integer(typed).value_or(0));
  const auto found = std::ranges::find(page->assignments, number, &Assignment::number);
  if (found == page->assignments.end()) {
    throw std::invalid_argument(
        fmt::format("There is no homework \"{}\". Type homework to hear their numbers.", excerpt(typed)));
  }
  console.start_homework(found->id);
}

void with_fresh_page(Console& console, std::function<Texts(const PupilPage&)> tell) {
  console.party().owner().fetch_page(console.answering(
      [&console, tell = std::move(tell)](const Json&) { console.say_all(tell(*console.party().page())); }));
}

}  // namespace

Texts describe_page(const PupilPage& page, const Descriptions& games, bool lists_all) {
  Texts sentences{fmt::format("This is the page of {}.", describe_pupil(page.pupil))};
  if (page.pupil.lesson) sentences.emplace_back("Your class's lesson is on. Type lesson to join it.");
  append(sentences, list_assignments(page, games, lists_all));
  sentences.push_back(practice_sentences(page.practice));
  sentences.emplace_back("You can also type practise, progress, signout or help.");
  return sentences;
}

void card(Console& console, const std::string& rest) {
  Texts words = words_of(rest);
  const bool says_own = std::erase(words, "own") > 0;
  if (words.empty()) throw std::invalid_argument("Give the code on your card too, as in: card K7M2-PQ9X-RT4B");
  const auto enter = [&console, code = fmt::format("{}", fmt::join(words, " "))](bool is_own) {
    console.enter_card(code, is_own);
  };
  says_own ? enter(true) : console.ask(own_account_question, enter);
}

void homework(Console& console, const std::string& rest) {
  const bool lists_all = ascii_lower(rest) == "all";
  if (!rest.empty() && !lists_all) return start_numbered(console, rest);
  with_fresh_page(console, [&console, lists_all](const PupilPage& page) {
    return describe_page(page, console.session().games(), lists_all);
  });
}

void progress(Console& console, const std::string&) {
  with_fresh_page(console, [](const PupilPage& page) {
    Texts sentences;
    for (const PupilPage::Chapter& chapter : page.chapters) {
      sentences.push_back(fmt::format("{}: of {}, you have met {} and know {}.", chapter_title(chapter),
                                      count_of(chapter.words, "word"), chapter.met, chapter.known));
    }
    return sentences.empty() ? Texts{no_chapters_are_set} : sentences;
  });
}

}  // namespace ludus::client::plain
