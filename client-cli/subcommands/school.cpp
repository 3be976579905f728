#include "client-cli/subcommands/school.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "client-cli/server/admin_token.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/files/draft_file.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

Json obvious_class(const Json& classes) {
  if (classes.empty()) throw std::runtime_error("There is no class yet. Make one with: ludus admin class add NAME");
  if (classes.size() == 1) return classes.front();
  Texts names;
  std::vector<Json> in_lesson;
  std::vector<Json> at_rest;
  for (const Json& entry : classes) {
    names.push_back(text_of(entry, "name"));
    if (!entry.at("lesson").is_null()) (teaching::is_at_rest(entry) ? at_rest : in_lesson).push_back(entry);
  }
  if (in_lesson.size() == 1) return in_lesson.front();
  if (in_lesson.empty() && at_rest.size() == 1) return at_rest.front();
  throw std::runtime_error(fmt::format("Say which class, with --class: {}.", list_of(names, "or")));
}

Json class_called(const Json& classes, const std::string& typed) {
  try {
    return teaching::find_named(classes, typed, "class");
  } catch (const std::runtime_error&) {
    for (const Json& entry : classes) {
      if (entry.at("lesson") == ascii_upper(trim(typed))) return entry;
    }
    throw;
  }
}

std::string require_admin_token(const CommandLine& command_line, const Server& server) {
  if (auto token = find_admin_token(server, {.token = command_line.admin_token, .data_dir = command_line.data_dir})) {
    return *token;
  }
  throw std::runtime_error(fmt::format(
      "The server at {} needs its admin token. Pass --token, or set LUDUS_ADMIN_TOKEN. Unless the server was "
      "given a token, it keeps one in the file admin-token in its data folder.",
      server.name()));
}

}  // namespace

School::School(const CommandLine& command_line) : line_(command_line), server_(choose_server(command_line)) {}

std::string School::key() const {
  constexpr std::string_view before_key = "#key=";
  if (const std::string& given = typed().key; !given.empty()) {
    const size_t mark = given.find(before_key);
    return valid_token(mark == std::string::npos ? given : given.substr(mark + before_key.size()), "teacher's key");
  }
  if (auto token = find_admin_token(server_, {.token = line_.admin_token, .data_dir = line_.data_dir})) return *token;
  throw std::runtime_error(fmt::format(
      "The server at {} needs a teacher's key or its admin token. Pass --key or --token, or set LUDUS_TEACHER_KEY or "
      "LUDUS_ADMIN_TOKEN.",
      server_.name()));
}

HttpRequest School::request(const char* method, const std::string& route) const {
  return {.method = method,
          .target = "/api/v1/" + route,
          .bearer_token = route.starts_with("admin/") ? require_admin_token(line_, server_) : key()};
}

Json School::send(const char* method, const std::string& route, const Json& body, const char* content_type) const {
  HttpRequest with_body = request(method, route);
  with_body.body = body.is_null() ? "" : to_text(body);
  with_body.content_type = content_type;
  return server_.fetch_json(with_body);
}

Json School::upload(const char* method, const std::string& route, std::string text) const {
  HttpRequest with_text = request(method, route);
  with_text.body = std::move(text);
  return server_.fetch_report(with_text, "problems");
}

std::string School::download(const std::string& route) const { return server_.fetch(request("GET", route)); }

void School::download(const std::string& route, HttpRequest::Sink sink) const {
  HttpRequest in_pieces = request("GET", route);
  in_pieces.sink = std::move(sink);
  in_pieces.patience = std::chrono::minutes(10);  // the server first makes and checks what it will send
  server_.fetch(in_pieces);
}

std::string School::save(const std::filesystem::path& file,
                         const std::function<void(const HttpRequest::Sink&)>& produce) const {
  try {
    if (std::filesystem::exists(file)) {
      if (!std::filesystem::is_regular_file(file)) {
        throw std::runtime_error(
            fmt::format("Cannot write {}: it is not a plain file. For standard output, give -.", file.string()));
      }
      confirm(fmt::format("Replace the file {}?", file.string()));
    }
    DraftFile draft(file);
    produce([&draft](std::string_view piece) { draft.write(piece); });
    draft.finish();
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(fmt::format("Cannot write {}: {}.", file.string(), error.code().message()));
  }
  return std::filesystem::absolute(file);
}

const Json& School::chosen_class() const {
  if (chosen_class_.is_null()) {
    const Json classes = send("GET", "teacher").at("classes");
    chosen_class_ = typed().school_class.empty() ? obvious_class(classes) : class_called(classes, typed().school_class);
  }
  return chosen_class_;
}

std::string School::class_route() const { return route_to("classes", text_of(chosen_class(), "id")); }

std::string School::lesson_route() const {
  const std::string code = text_of(chosen_class(), "lesson");
  if (code.empty()) {
    throw std::runtime_error(
        fmt::format("{} has no open lesson. Open one with: ludus admin lesson open", text_of(chosen_class(), "name")));
  }
  return route_to("lessons", code);
}

Json School::pupil(const std::string& name) const {
  return teaching::find_pupil(send("GET", class_route()).at("pupils"), name);
}

Json School::pupil_named_in_full(const std::string& name) const {
  return teaching::find_named(send("GET", class_route()).at("pupils"), name, "pupil");
}

std::string School::pupil_route(const Json& pupil) const {
  return route_to(class_route() + "/pupils", text_of(pupil, "id"));
}

Json School::report_scope() const {
  Json scope = Json::object();
  if (!typed().pupil.empty()) scope["pupil"] = pupil(typed().pupil).at("id");
  if (!typed().lesson.empty()) scope["lesson"] = typed_lesson().at("id");
  return scope;
}

Json School::typed_lesson() const {
  const auto number = parse_integer(typed().lesson);
  if (!number && typed().lesson != "last") {
    throw std::invalid_argument("--lesson takes a lesson's number, as the report lists it, or the word last.");
  }
  const std::string name = text_of(chosen_class(), "name");
  const Json lessons = send("GET", class_route() + "/report").at("lessons");
  if (lessons.empty()) throw std::runtime_error(name + " has had no lesson yet.");
  if (!number) return lessons.back();
  for (const Json& lesson : lessons) {
    if (lesson.at("number") == *number) return lesson;
  }
  throw std::runtime_error(fmt::format("{} has had no lesson {}. Its last was lesson {}.", name, *number,
                                       text_of(lessons.back(), "number")));
}

void School::show(const Json& answer, const Texts& lines) const {
  if (line_.format == OutputFormat::json) return print_json(answer);
  for (const std::string& text : lines) fmt::print("{}\n", printable(text));
}

void School::confirm(const std::string& question) const {
  if (typed().yes) return;
  if (::isatty(STDIN_FILENO) == 0) throw std::runtime_error(question + " Nothing was done. Pass --yes if you mean it.");
  confirm_with_person(line_, question);
}

std::string ask_person(const std::string& question) {
  fmt::print(stderr, "{} ", printable(question));
  std::string answer;
  if (!std::getline(std::cin, answer)) throw std::runtime_error("Nothing was done.");
  return trim(answer);
}

void confirm_with_person(const CommandLine& command_line, const std::string& question) {
  if (command_line.school.yes || ::isatty(STDIN_FILENO) == 0) return;
  const std::string answer = ascii_lower(ask_person(question + " This cannot be undone. Type yes or no:"));
  if (answer != "yes" && answer != "y") throw std::runtime_error("Nothing was done.");
}

std::string route_to(const std::string& parent, const std::string& name) { return parent + "/" + percent_encode(name); }

int for_each_word(const CommandLine& command_line, const char* name, const std::function<Json(const std::string&)>& act,
                  const std::function<std::string(const std::string&, const Json&)>& tell) {
  Json done = Json::array();
  for (const std::string& typed : command_line.words) {
    const std::string word = ascii_lower(trim(typed));
    try {
      // Anything else could change the meaning of the route.
      if (word.empty() || !is_lower_letters(word)) {
        throw Refusal("bad_request", "\"{word}\" is not a word of the letters A to Z.", {{"word", excerpt(word)}});
      }
      done.push_back(act(word));
      if (command_line.format != OutputFormat::json) fmt::print("{}\n", printable(tell(word, done.back())));
    } catch (const Refusal& refusal) {
      if (refusal.code() != "not_found" && refusal.code() != "bad_request") throw;
      fmt::print(stderr, "ludus: {}\n", printable(refusal.what()));
    }
  }
  if (command_line.format == OutputFormat::json) print_json({{name, done}});
  return done.size() == command_line.words.size() ? 0 : 1;
}

}  // namespace ludus::client
