// One set of commands for the lists of the server, a teacher and a class.

#include <fmt/format.h>

#include "client-cli/session/vocabularies.hpp"
#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/lists.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "client-cli/text/list_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

bool is_vocabulary(const School& school) { return school.line().list.kind == ListKind::vocabulary; }

bool list_exists(const School& school) {
  try {
    school.send("GET", list_route(school));
    return true;
  } catch (const Refusal& refusal) {
    if (refusal.code() != "not_found") throw;
    return false;
  }
}

Json send_list_file(const School& school, const char* method, const std::string& route) {
  const char* advice = is_vocabulary(school) ? how_to_write_entries : "Give one word of 3 to 6 letters a line.";
  return school.upload(method, route + school.line().reading.query(), read_pasted(school.line(), advice));
}

std::string summary_sentence(const Json& list, const char* verb) {
  const std::string chapters = describe_chapters(list.at("chapters"));
  const std::string detail = list.contains("nouns") ? ": " + describe_vocabulary(list)
                                                    : fmt::format("{}{}", chapters.empty() ? "" : ", in ", chapters);
  return fmt::format("{} {}{}. {} to mend.", verb, count_of(std::ssize(list.at("words")), "word"), detail,
                     count_of(std::ssize(list.at("problems")), "line"));
}

// What matters most comes last, where it stays in sight. Throws if the list was refused.
void show_reading(const School& school, const Json& list, Texts lines, const Texts& choices, const char* verb) {
  const bool is_refused = list.contains("code");
  append(lines, read_aloud(describe_skipped(list)));
  append(lines, read_aloud(describe_remarks(list)));
  append(lines, choices);
  if (!is_refused) lines.push_back(summary_sentence(list, verb));
  school.show(list, lines);
  if (is_refused) throw std::runtime_error(text_of(list, "message"));
}

void store_list(const School& school) {
  if (list_exists(school)) {
    confirm_with_person(school.line(), fmt::format("Replace the list \"{}\"?", school.typed().subject));
  }
  const Json list = send_list_file(school, "PUT", list_route(school));
  show_reading(school, list, {}, describe_flag_choices(list), "Stored");
}

void check_list(const School& school) {
  const Json list = send_list_file(
      school, "POST", is_vocabulary(school) ? "teacher/previews/vocabulary" : "teacher/previews/target-list");
  show_reading(school, list, teaching::describe_words(list), describe_flag_choices(list), "Read");
}

void show_list(const School& school) {
  if (const std::string& search = school.typed().value; !search.empty()) {
    const Json found = school.send("GET", list_route(school) + "?search=" + percent_encode(search));
    Texts lines = teaching::describe_words(found);
    lines.push_back(fmt::format("Found {}.", count_of(std::ssize(lines), "word")));
    return school.show(found, lines);
  }
  const Json list = school.send("GET", list_route(school));
  Texts choices = describe_columns(list);
  if (count_suggestions(list) > 0) choices.emplace_back("The command confirm takes the suggestions, or some of them.");
  show_reading(school, list, teaching::describe_words(list), choices, "It has");
}

void export_list(const School& school) {
  const Json list = school.send("GET", list_route(school));
  school.line().format == OutputFormat::json ? school.show(list, {}) : print_document(text_of(list, "text"));
}

void remove_list(const School& school) {
  const Json list = school.send("GET", list_route(school));
  const std::string name = list.value("name", school.typed().subject);
  const std::string question = fmt::format("Remove the list \"{}\"?", name);
  // Like the other commands on the server's words, this asks no script.
  school.line().list.owner == ListOwner::server ? confirm_with_person(school.line(), question)
                                                : school.confirm(question);
  school.show(school.send("DELETE", list_route(school)), {fmt::format("The list \"{}\" is removed.", name)});
}

void copy_list(const School& school) {
  const Json colleague =
      teaching::find_named(school.send("GET", "teacher/lists").at("colleagues"), school.typed().value, "colleague");
  const std::string& new_name = school.line().list.new_name;
  Json copy{{"to", colleague.at("id")}};
  if (!new_name.empty()) copy["name"] = new_name;
  school.show(school.send("POST", list_route(school) + "/copy", copy),
              {fmt::format("{} has a copy, called \"{}\".", text_of(colleague, "name"),
                           new_name.empty() ? school.typed().subject : new_name)});
}

void list_server_vocabularies(const School& school) {
  const Json answer = school.server().fetch_json({.target = "/api/v1/vocabularies"});
  Texts lines;
  for (const Json& list : answer.at("vocabularies")) {
    lines.push_back(text_of(list, "name") + ": " + describe_vocabulary(list));
  }
  school.show(answer, lines.empty() ? Texts{"There are no vocabularies but the built-in one."} : lines);
}

void list_library(const School& school) {
  const Json library = school.send("GET", "teacher/lists");
  Texts lines = teaching::describe_library(library.at("lists"), school.send("GET", "teacher").at("classes"));
  if (lines.empty())
    lines.emplace_back("There is no list yet. Add one with: ludus admin library vocabulary add NAME FILE");
  school.show(library, lines);
}

void takes_list_file(SchoolAction& action, ListKind kind, CommandLine& line) {
  action.may_have("FILE", line.file, about_table_file);
  kind == ListKind::vocabulary ? add_vocabulary_flags(action.command(), line)
                               : add_columns_flag(action.command(), line);
}

void add_list_actions(const SchoolSubject& lists, ListOwner owner, ListKind kind, CommandLine& line) {
  lists.command().callback([owner, kind, &line] {
    line.list.owner = owner;
    line.list.kind = kind;
  });
  takes_list_file(
      lists.add("add", "Store a list, in place of any with that name", store_list).needs_list().asks_first(), kind,
      line);
  SchoolAction check = lists.add("check", "Print how each line of a file is read, and store nothing", check_list);
  takes_list_file(check, kind, line);
  lists.add("show", "Print how each line of a stored list was read", show_list)
      .needs_list()
      .option("--search", "TEXT", line.school.value, "Print only the words that have this in them or their meaning");
  lists.add("export", "Print a list's text", export_list).needs_list();
  if (kind == ListKind::vocabulary) add_list_corrections(lists, line);
  if (owner == ListOwner::teacher) {
    lists.add("copy", "Give a colleague a copy", copy_list)
        .needs_list()
        .needs("COLLEAGUE", line.school.value, "A teacher's name or id")
        .may_have("NEW_NAME", line.list.new_name, "What the copy is called");
  }
  lists.add("remove", "Remove a list", remove_list).needs_list().asks_first();
}

}  // namespace

std::string list_route(const School& school) {
  const ListOwner owner = school.line().list.owner;
  std::string shelf = owner == ListOwner::server ? "admin" : "teacher";
  if (owner == ListOwner::school_class) shelf = school.class_route();
  return route_to(shelf + (is_vocabulary(school) ? "/vocabularies" : "/target-lists"), school.typed().subject);
}

void add_lists(CLI::App& parent, ListOwner owner, CommandLine& line) {
  const std::string command = parent.get_name();
  const SchoolSubject vocabularies(parent, "vocabulary", "Its Latin lists",
                                   (command + " vocabulary add \"Book 1\" words.csv").c_str(), line);
  add_list_actions(vocabularies, owner, ListKind::vocabulary, line);
  const SchoolSubject targets(parent, "target-list", "Its lists of targets for Target Word",
                              (command + " target-list add Animals words.txt").c_str(), line);
  add_list_actions(targets, owner, ListKind::target_list, line);
}

void add_library(CLI::App& admin, CommandLine& line) {
  const SchoolSubject library(admin, "library", "A teacher's lists, which all their classes can play",
                              "library vocabulary add \"Book 1\" words.csv", line);
  library.add("list", "Print every list that you can use", list_library);
  add_lists(library.command(), ListOwner::teacher, line);
}

void add_vocabularies(CLI::App& admin, CommandLine& line) {
  const SchoolSubject lists(admin, "vocabularies", "The server's Latin lists, which everybody can play",
                            "vocabularies add \"Book 1\" words.csv", line);
  lists.command().alias("vocabulary");
  lists.add("list", "Print their names, sizes and chapters", list_server_vocabularies);
  add_list_actions(lists, ListOwner::server, ListKind::vocabulary, line);
}

}  // namespace ludus::client
