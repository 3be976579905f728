#pragma once

#include "client-cli/server/server.hpp"
#include "client-cli/subcommands/command_line.hpp"
#include "client-cli/teaching/answers.hpp"

namespace ludus::client {

using teaching::text_of;

// What the commands of `ludus admin` work with: the server, the user's key to it, and the class that the command line
// is about. Its calls throw as a Server's do.
class School {
 public:
  explicit School(const CommandLine& command_line);

  const CommandLine& line() const { return line_; }
  const SchoolArguments& typed() const { return line_.school; }
  const Server& server() const { return server_; }

  // The teacher's key if one was given, and else the admin token.
  std::string key() const;

  // A route is the part after /api/v1/. One under admin/ is sent the admin token.
  Json send(const char* method, const std::string& route, const Json& body = nullptr,
            const char* content_type = "application/json") const;
  // The refusal of a list is an answer too, if it has the `problems` of the list.
  Json upload(const char* method, const std::string& route, std::string text) const;
  std::string download(const std::string& route) const;
  void download(const std::string& route, HttpRequest::Sink sink) const;

  // Writes what `produce` puts out to a file, whole or not at all, and gives its full name. It asks before replacing
  // one.
  std::string save(const std::filesystem::path& file,
                   const std::function<void(const HttpRequest::Sink&)>& produce) const;

  // The class that was named, or else the only one, or else the only one in a lesson; as the list of classes has it.
  const Json& chosen_class() const;
  std::string class_route() const;
  std::string lesson_route() const;

  // A pupil of that class by id, name or first name. What cannot be undone asks for the id or the whole name.
  Json pupil(const std::string& name) const;
  Json pupil_named_in_full(const std::string& name) const;
  std::string pupil_route(const Json& pupil) const;

  // The ids that --lesson and --pupil stand for, under those names.
  Json report_scope() const;

  // Prints the answer if JSON was asked for, and else the lines, made safe for a terminal.
  void show(const Json& answer, const Texts& lines) const;

  // Returns only if the user says yes, or has passed --yes.
  void confirm(const std::string& question) const;

 private:
  HttpRequest request(const char* method, const std::string& route) const;
  // The lesson that --lesson names, as the report lists it.
  Json typed_lesson() const;

  const CommandLine& line_;
  Server server_;
  mutable Json chosen_class_;  // null until it is needed
};

// Asks on the terminal, and gives the line that is typed. Throws at the end of the input.
std::string ask_person(const std::string& question);

// Returns only if a person at the terminal says yes. A script is not asked, and nor is somebody who has passed --yes.
void confirm_with_person(const CommandLine& command_line, const std::string& question);

// A name or an id as a piece of a route.
std::string route_to(const std::string& parent, const std::string& name);

// Does something to each word of the command line, and prints what `tell` says of the answer, or the answers as JSON
// under that name. One mistyped word does not keep the others from being done. Gives the exit status.
int for_each_word(const CommandLine& command_line, const char* name, const std::function<Json(const std::string&)>& act,
                  const std::function<std::string(const std::string&, const Json&)>& tell);

}  // namespace ludus::client
