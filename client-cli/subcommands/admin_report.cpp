#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/teaching/report_text.hpp"

namespace ludus::client {
namespace {

std::string report_route(const School& school, const char* name, Texts query) {
  const Json scope = school.report_scope();
  for (const char* field : {"lesson", "pupil"}) {
    if (scope.contains(field)) query.push_back(fmt::format("{}={}", field, percent_encode(text_of(scope, field))));
  }
  return fmt::format("{}/{}{}{}", school.class_route(), name, query.empty() ? "" : "?", fmt::join(query, "&"));
}

void save_csv(const School& school) {
  const SchoolArguments& typed = school.typed();
  Texts query{"table=" + typed.table};
  if (typed.separator != "comma") query.push_back("separator=" + typed.separator);
  const std::string bytes = school.download(report_route(school, "report.csv", query));
  if (typed.csv_file == "-") return print_document(bytes);

  const std::string file = school.save(typed.csv_file, [&bytes](const HttpRequest::Sink& sink) { sink(bytes); });
  school.show({{"file", file}, {"bytes", bytes.size()}},
              {fmt::format("Saved the table of {} as {}.", typed.table, file)});
}

void print_class_report(const School& school) {
  if (!school.typed().csv_file.empty()) return save_csv(school);
  const Json report = school.send("GET", report_route(school, "report", {}));
  school.show(report, teaching::describe_report(report));
}

}  // namespace

void add_report(CLI::App& admin, CommandLine& line) {
  SchoolArguments& typed = line.school;
  SchoolAction action(admin, "report", "What a class, a lesson or a pupil got wrong", print_class_report, line);
  CLI::App& report = action.may_name_class().takes_report_scope().command();
  CLI::Option* csv =
      report.add_option("--csv", typed.csv_file, "Save a table for a spreadsheet; - prints it")->type_name("FILE");
  report.add_option("--table", typed.table, "mistakes (the default), grammar, pupils, results or words")
      ->type_name("TABLE")
      ->check(CLI::IsMember({"mistakes", "grammar", "pupils", "results", "words"}))
      ->needs(csv);
  report.add_option("--separator", typed.separator, "comma (the default) or semicolon")
      ->type_name("SIGN")
      ->check(CLI::IsMember({"comma", "semicolon"}))
      ->needs(csv);
  action.flag("-y,--yes", typed.yes, "Replace the file without asking");
  report.footer("Example: ludus admin report 7B --lesson last --csv mistakes.csv");
}

}  // namespace ludus::client
