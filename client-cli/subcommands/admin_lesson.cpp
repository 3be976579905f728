#include <fmt/format.h>
#include <unistd.h>

#include <thread>

#include "client-cli/server/join_links.hpp"
#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/lesson_text.hpp"
#include "client-cli/terminal/terminal.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

// The code is drawn for a dark background.
Texts printed_qr_code(const JoinLinks& links) {
  constexpr int quiet_zone = 2;
  if (::isatty(STDOUT_FILENO) == 0 || links.qr.empty() || !terminal::shows_half_blocks()) return {};
  return qr_picture(links.qr, quiet_zone, QrInk::light);
}

void open_lesson(const School& school) {
  const Json lesson = school.send("POST", school.class_route() + "/lessons");
  const std::string code = text_of(lesson, "code");
  const JoinLinks links = fetch_join_links(school.server(), code);
  Texts lines = school.line().plain ? Texts() : printed_qr_code(links);
  lines.push_back(fmt::format("Lesson {} of {} is open.", code, text_of(lesson.at("class"), "name")));
  if (!links.browser.text.empty()) lines.push_back("In a browser:   " + links.browser.text);
  append(lines, {"In a terminal:  " + links.terminal.text,
                 fmt::format("The projector:  {}/projector#{}", school.server().locate().url(),
                             text_of(lesson, "projector"))});
  if (links.terminal.local_only) lines.emplace_back("These work on the server's computer alone.");
  school.show(lesson, lines);
}

void show_lesson(const School& school) {
  const Json lesson = school.send("GET", school.lesson_route());
  school.show(lesson, teaching::describe_lesson(lesson));
}

// Follows a lesson until it ends, through any outage of the server.
class LessonWatch {
 public:
  explicit LessonWatch(const School& school) : school_(school), route_(school.lesson_route()) {}

  void run() {
    Json lesson = school_.send("GET", route_);
    tell(lesson, teaching::describe_lesson(lesson));
    while (auto next = await_next()) {
      Texts news = teaching::lesson_changes(lesson, *next);
      lesson = std::move(*next);
      if (news.empty() && is_summary_due(lesson)) {
        news.push_back(teaching::activity_sentence(lesson) + " " + teaching::attendance_sentence(lesson));
      }
      if (!news.empty()) tell(lesson, news);
    }
    if (!wants_json()) tell(nullptr, {"The lesson has ended."});
  }

 private:
  using Time = std::chrono::steady_clock;

  bool wants_json() const { return school_.line().format == OutputFormat::json; }

  bool is_summary_due(const teaching::LessonStatus& lesson) const {
    constexpr std::chrono::seconds longest_silence{30};
    return lesson.activity && lesson.activity->clock.running && Time::now() > told_at_ + longest_silence;
  }

  void tell(const Json& lesson, const Texts& lines) {
    wants_json() ? print_json(lesson, -1) : school_.show(lesson, lines);
    if (std::fflush(stdout) != 0) throw std::runtime_error("Cannot write all of the output.");
    told_at_ = Time::now();
  }

  // Nothing once the lesson has ended.
  std::optional<Json> await_next() const {
    for (bool is_cut_off = false;; is_cut_off = true) {
      std::this_thread::sleep_for(std::chrono::seconds(1));
      try {
        std::optional<Json> lesson(std::in_place, school_.send("GET", route_));
        if (is_cut_off) fmt::print(stderr, "Connected again.\n");
        return lesson;
      } catch (const Refusal& refusal) {
        if (refusal.code() == "not_found") return std::nullopt;
        throw;
      } catch (const std::runtime_error& outage) {
        if (!is_cut_off) fmt::print(stderr, "{} Trying again.\n", printable(outage.what()));
      }
    }
  }

  const School& school_;
  std::string route_;
  Time::time_point told_at_;
};

void close_lesson(const School& school) {
  const Json closed = school.send("DELETE", school.lesson_route());
  school.show(closed,
              {fmt::format("The lesson of {} has ended. {}", text_of(school.chosen_class(), "name"),
                           closed.at("lesson").is_null() ? "Nobody joined it, so it has no report."
                                                         : "For its report: ludus admin report --lesson last")});
}

}  // namespace

void add_lesson(CLI::App& admin, CommandLine& line) {
  const SchoolSubject lesson(admin, "lesson", "Run a lesson: open, start, status, watch, close and more",
                             "lesson start bog seconds=120", line);
  lesson.add("open", "Open a lesson, and print its code and links", open_lesson).may_name_class();
  lesson.add("status", "Print how the lesson and each pupil stand", show_lesson).may_name_class();
  lesson
      .add("watch", "The same, and then what happens, until Ctrl-C",
           [](const School& school) { LessonWatch(school).run(); })
      .may_name_class();
  add_lesson_activity(lesson, line);
  add_lesson_door(lesson, line);
  lesson.add("close", "End the lesson", close_lesson).may_name_class();
}

}  // namespace ludus::client
