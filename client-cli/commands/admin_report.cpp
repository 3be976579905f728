#include <fmt/format.h>

#include "client-cli/commands/flags.hpp"
#include "client-cli/commands/school.hpp"
#include "client-cli/commands/word_files.hpp"
#include "client-cli/teaching/report_text.hpp"
#include "common/files/files.hpp"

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

  const std::filesystem::path file = std::filesystem::absolute(typed.csv_file);
  if (std::filesystem::exists(file)) {
    if (!std::filesystem::is_regular_file(file)) {
      throw std::runtime_error(
          fmt::format("Cannot write {}: it is not a plain file. For standard output, give -.", typed.csv_file));
    }
    school.confirm(fmt::format("Replace the file {}?", typed.csv_file));
  }
  try {
    write_private_file(file, bytes);
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(fmt::format("Cannot write {}: {}.", typed.csv_file, error.code().message()));
  }
  school.show({{"file", file.string()}, {"bytes", bytes.size()}},
              {fmt::format("Saved the table of {} as {}.", typed.table, file.string())});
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
  report.add_option("--table", typed.table, "mistakes (the default), grammar, pupils or results")
      ->type_name("TABLE")
      ->check(CLI::IsMember({"mistakes", "grammar", "pupils", "results"}))
      ->needs(csv);
  report.add_option("--separator", typed.separator, "comma (the default) or semicolon")
      ->type_name("SIGN")
      ->check(CLI::IsMember({"comma", "semicolon"}))
      ->needs(csv);
  action.flag("-y,--yes", typed.yes, "Replace the file without asking");
  report.footer("Example: ludus admin report 7B --lesson last --csv mistakes.csv");
}

}  // namespace ludus::client
