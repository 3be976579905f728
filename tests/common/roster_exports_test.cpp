// Class lists in the shapes that school systems export and teachers type. All the names are made up.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "common/files/files.hpp"
#include "common/names/roster_file.hpp"
#include "common/text/decode.hpp"
#include "protocol/json.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::test {
namespace {

using tables::Role;
using testing::ElementsAre;

// The pupils' names, with a "?" for each line that is put to the teacher.
std::string pupils_in(std::string_view text, const std::vector<Role>& chosen = {}) {
  std::vector<std::string> pupils;
  for (const RosterLine& line : read_roster(text, chosen).lines) {
    if (line.skipped.empty()) pupils.push_back(line.problem.empty() ? line.name : "?");
  }
  return fmt::format("{}", fmt::join(pupils, "|"));
}

void expect_pupils(std::string_view expected, std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) EXPECT_EQ(pupils_in(file), expected) << file;
}

std::vector<Role> roles_in(std::string_view text) {
  std::vector<Role> roles;
  for (const tables::Column& column : read_roster(text).columns) roles.push_back(column.role);
  return roles;
}

constexpr std::string_view ada_and_ben = "Ada Byron|Ben Okri";

TEST(RosterExports, OneRosterGivesOnlyThePupilsWhoAreThere) {
  expect_pupils(ada_and_ben,
                {"sourcedId,status,enabledUser,orgSourcedIds,role,username,givenName,familyName,middleName,email\n"
                 "u1,active,true,\"s1,s2\",teacher,rpenn,Rowan,Penn,,r@example.org\n"
                 "u2,active,true,s1,student,abyron,Ada,Byron,Augusta,a@example.org\n"
                 "u3,tobedeleted,false,s1,student,cyoung,Cy,Young,,c@example.org\n"
                 "u4,active,true,s1,guardian,mbyron,May,Byron,,m@example.org\n"
                 "u5,active,true,s1,aide,dlee,Di,Lee,,d@example.org\n"
                 "u6,active,true,s1,student,bokri,Ben,Okri,,\n",
                 "sourcedId,givenName,familyName,preferredGivenName,preferredFamilyName\n"
                 "u1,Augusta,King,Ada,Byron\nu2,Ben,Okri,,",
                 "Ada,Byron,student\nBen,Okri,student\nRowan,Penn,teacher"});
}

TEST(RosterExports, AMarkBooksOwnRowsAreNoPupils) {
  const char* classroom =
      "Last Name,First Name,Email Address,Nouns\nDate,,,3 Oct 2026\nPoints,,,20\nClass average,,,15.5\n"
      "Byron,Ada,a@example.org,17\nOkri,Ben,b@example.org,";
  const char* labels_further_right =
      "Last Name,First Name,Email Address,Nouns\n,,Date,3 Oct 2026\n,,Points,20\n"
      "Byron,Ada,a@example.org,17\nOkri,Ben,b@example.org,";
  const char* canvas =
      "Student,ID,SIS Login ID,Section,Quiz (7)\n,,,,Manual Posting\n    Points Possible,,,,20.00\n"
      "\"Byron, Ada\",501,abyron,Latin 1,17.00\n\"Okri, Ben\",502,bokri,Latin 1,\n\"Student, Test\",599,9f3,Latin 1,";
  const char* own_sheet =
      "Latin 7B\nName\tTest 1\tTest 2\nOut of\t20\t10\nAda Byron\t17\t8\nBen Okri\tabs\t9\nMean\t17\t8.5\n"
      "Highest mark\t17\t9";
  expect_pupils(ada_and_ben, {classroom, labels_further_right, canvas, own_sheet,
                              "Quiz,Student\nManual Posting,\n17,Ada Byron\n12,Ben Okri",
                              ",Test 1,Test 2\nMax points,20,10\nAda Byron,17,8\nBen Okri,12,9\nAverage,14.5,8.5",
                              "Name;Vorname;KA 1\nByron;Ada;2,3\nOkri;Ben;1,7\nDurchschnitt;;2,0",
                              "Élèves;Devoir 1\nBarème;20\nAda Byron;12,5\nBen Okri;14\nMoyenne de la classe;13,25"});
  expect_pupils("Max|Mark|Min|Mark Max", {"Max\nMark\nMin\nMark Max"});
}

TEST(RosterExports, TeamsGivesItsParticipantsOnce) {
  expect_pupils(
      ada_and_ben,
      {"1. Summary\nMeeting title\tLatin\nAttended participants\t3\nStart time\t\"9/1/26, 9:00:11 AM\"\n\n2. "
       "Participants\n"
       "Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tParticipant ID (UPN)\tRole\n"
       "Rowan Penn\t9/1/26, 9:00:11 AM\t9/1/26, 9:45:02 AM\t44m 51s\tr@example.org\tr@example.org\tOrganizer\n"
       "Byron, Ada\t9/1/26, 9:01:11 AM\t9/1/26, 9:45:02 AM\t43m 51s\ta@example.org\ta@example.org\tPresenter\n"
       "Ben Okri (Unverified)\t9/1/26, 9:02:11 AM\t9/1/26, 9:45:02 AM\t42m 51s\t\t\tAttendee\n\n"
       "3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tDuration\tEmail\tRole\n"
       "Rowan Penn\t9/1/26, 9:00:11 AM\t9/1/26, 9:45:02 AM\t44m 51s\tr@example.org\tOrganizer\n"
       "Byron, Ada\t9/1/26, 9:01:11 AM\t9/1/26, 9:05:02 AM\t3m 51s\ta@example.org\tPresenter\n"
       "Ben Okri (Unverified)\t9/1/26, 9:02:11 AM\t9/1/26, 9:45:02 AM\t42m 51s\t\tAttendee\n",
       "Meeting Summary\nTotal Number of Participants\t3\nMeeting Title\tLatin\n\n"
       "Full Name\tJoin Time\tLeave Time\tDuration\tEmail\tRole\n"
       "Rowan Penn\t9:00\t9:45\t45m\tr@example.org\tOrganiser\nAda Byron\t9:01\t9:05\t4m\ta@example.org\tAttendee\n"
       "Ada Byron\t9:06\t9:45\t39m\ta@example.org\tAttendee\nBen Okri\t9:02\t9:45\t43m\tb@example.org\tAttendee",
       "Full Name\tUser Action\tTimestamp\nAda Byron\tJoined\t9:01\nAda Byron\tLeft\t9:05\nAda Byron\tJoined\t9:06\n"
       "Ben Okri\tJoined\t9:02\nBen Okri\tLeft\t9:45",
       "First Name,Last Name,Email Address,Nouns,Points,Feedback\n"
       "Ada,Byron,a@example.org,17,20,\"Good,\nbut check rēx\"\nBen,Okri,b@example.org,,20,"});
}

TEST(RosterExports, HeadersAreKnownInTheMainEuropeanLanguages) {
  expect_pupils(
      ada_and_ben,
      {"name\tlongName\tforeName\tklasse.name\nByronAda\tByron\tAda\t7b\nOkriBen\tOkri\tBen\t7b",
       "Klasse;Langname;Vorname\n7b;Byron;Ada\n7b;Okri;Ben", "Name;Rufname\nByron;Ada\nOkri;Ben",
       "Nom de l’élève;Prénom de l'élève*\nByron;Ada\nOkri;Ben",
       "Premier prénom*;Deuxième prénom;Nom de famille*;Nom d’usage\nAda;Eve;King;Byron\nBen;;Okri;",
       "Nombre,Apellido(s),\"Número de ID\"\nAda,Byron,33\nBen,Okri,", "Alumno/a\n\"Byron, Ada\"\n\"Okri, Ben\"",
       "Nome;Sobrenome\nAda;Byron\nBen;Okri", "Nr;Nazwisko;Imię\n1;Byron;Ada\n2;Okri;Ben",
       "Lp.;Imię i nazwisko\n1;Ada Byron\n2;Ben Okri", "Příjmení;Jméno\nByron;Ada\nOkri;Ben",
       "Efternamn,Förnamn\nByron,Ada\nOkri,Ben", "Επώνυμο,Όνομα\nByron,Ada\nOkri,Ben",
       "Student's surname,Student's first name,Mother,Surname\nByron,Ada,Anne,Noel\nOkri,Ben,Grace,Ojo",
       "Student,Name\n1017,Ada Byron\n1018,Ben Okri"});
  expect_pupils("Ada van Dijk|Ben Okri", {"Roepnaam;Tussenvoegsel;Achternaam\nAda;van;Dijk\nBen;;Okri",
                                          "Ada;van;Dijk\nBen;;Okri", "Dijk, Ada van\nOkri, Ben"});
}

TEST(RosterExports, ANoteBesideANameIsNoPartOfIt) {
  for (const std::string_view line : {"Ada Byron (dyslexic)",
                                      "Ada Byron [extra time, front row]",
                                      "Ada Byron (needs a reader",
                                      "Ada Byron - EHCP",
                                      "Ada Byron – Front Row",
                                      "Ada Byron- new",
                                      "Ada Byron: new",
                                      "Ada Byron, EAL",
                                      "Ada Byron, sits in front",
                                      "Byron, Ada, SEN",
                                      "Byron, Ada (IEP)",
                                      "Ada Byron*",
                                      "Ada Byron dyslexic",
                                      "Ada Byron SEN",
                                      "Ada Byron 7B",
                                      "Ada Byron 17",
                                      "Ada Byron 5 5",
                                      "Ada Byron F 04/03/2013 7B",
                                      "Ada Byron-EHCP",
                                      "Ada Byron/EAL",
                                      "Ada Byron Nut Allergy",
                                      "Ada Byron\tEpipen",
                                      "Ada Byron,Epipen",
                                      "Ada (Addie) Byron",
                                      "7B: Ada Byron",
                                      "Ada Byron\u00A0-\u00A0new"}) {
    EXPECT_EQ(pupils_in(fmt::format("{}\nBen Okri\nCy Young", line)), "Ada Byron|Ben Okri|Cy Young") << line;
    EXPECT_EQ(pupils_in(line), "Ada Byron") << line;
  }
  expect_pupils(ada_and_ben, {"First name,Surname\nAda (she/her),Byron - EHCP\nBen,Okri*"});
  expect_pupils("Ada|Ben|Cy", {"Ada - Spanish\nBen - French\nCy - Greek", "Ada,dyslexic\nBen,new\nCy,left-handed",
                               "Ada\tEHCP\nBen\tSEN\nCy\tEAL", "Ada\tSpanish\nBen\nCy"});
}

TEST(RosterExports, NamesCanShareLines) {
  expect_pupils(
      "Ada Byron|Ben Okri|Cy Young|Di Lee",
      {"Year 7: Ada Byron, Ben Okri, Cy Young and Di Lee", "Ada Byron, Ben Okri, Cy Young,\nDi Lee",
       "Ada Byron <a@example.org>, Ben Okri <b@example.org>, \"Young, Cy\" <c@example.org>, Di Lee <d@example.org>"});
  expect_pupils("?|Ben Okri", {"<a@example.org>, Ben Okri <b@example.org>"});
  expect_pupils("Ada Byron|Ben Okri|Cy Young", {"Byron, Ada, Red\n\",\"\nOkri, Ben, Red\nYoung, Cy, Red"});
  EXPECT_EQ(pupils_in("Ada Byron\tBen Okri\nCy Young", {Role::name, Role::name}), "Ada Byron|Ben Okri|Cy Young");
}

TEST(RosterExports, OnlySomeOfAFilesCommasMayHaveSpaces) {
  expect_pupils(ada_and_ben,
                {"SID, First, Last,Score\nQRV, Ada, Byron,77\nB3F, Ben, Okri,78",
                 "ID,Note,First,Last\n u1 ,, Ada , Byron ,\nu2,,Ben,Okri", "Name,Form\nByron, Ada,7B\nOkri, Ben,7B"});
}

TEST(RosterExports, RealNamesAreKeptWhole) {
  for (const std::string_view name :
       {"Anne-Marie de la Cruz", "Amartya Sen", "Jean d'Arcy", "Nur binti Ahmad", "Martin King III", "J. R. Hart",
        "Seán Ó Sé", "JOÃO SILVA", "Zhang Wei 张伟", "ada lovelace", "Ada lovelace", "Mark Page", "Sam Last",
        "Åsa Ström", "Jo Parent"}) {
    EXPECT_EQ(pupils_in(fmt::format("Ben Okri\n{}\nCy Young", name)), fmt::format("Ben Okri|{}|Cy Young", name));
  }
  expect_pupils("Sam Lee 1|Sam Lee 12|Ada Byron", {"Sam Lee 1\nSam Lee 12\nAda Byron"});
  expect_pupils("BYRON Ada|DE LA CRUZ Anne Marie", {"BYRON Ada\nDE LA CRUZ Anne Marie"});
}

TEST(RosterExports, ARowUnlikeItsNeighboursIsPutToTheTeacher) {
  for (const std::string_view line :
       {"Cy Young is new", "Cy Young \"new\"", "Cy Young XYZ", "Cy Young, Front Row", "Mrs Penn",
        "Rowan Penn (teacher)", "Teacher: Rowan Penn", "?ukasz Bia?y", "ZoÃ« Ng", "£ucja Bia³a"}) {
    EXPECT_EQ(pupils_in(fmt::format("Ada Byron\nBen Okri\n{}", line)), "Ada Byron|Ben Okri|?") << line;
  }
  expect_pupils("Ada Byron|Ben Okri|?",
                {"Surname,First name,Test\nByron,Ada,17\nOkri,Ben,12\nBenchmark,,14",
                 "Name,Test 1,Test 2\nAda Byron,17,8\nBen Okri,12,9\nBenchmark,14,8",
                 "Name,ID,Email\nAda Byron,501,a@example.org\nBen Okri,502,b@example.org\nEnd Of Report",
                 "Name,Test\nAda Byron,17\nBen Okri,12\nGrade boundary,14",
                 "Name,Role\nAda Byron,student\nBen Okri,student\nRowan Penn,governor",
                 "Name,Email\nAda Byron,a@example.org\nBen Okri,b@example.org\n,c@example.org"});
  expect_pupils("Ada|Ben|?", {"Ada\nBen\nCy SEN", "Ada\nBen\nCy shy"});
  expect_pupils("?|Ada Byron|Ben Okri", {"Pelajar;Kelas\nAda Byron;7B\nBen Okri;7C"});
  expect_pupils("?|Ada Byron|Ben Okri|Cy Young|Di Lee", {"Monday\nAda Byron\nBen Okri\nCy Young\nDi Lee"});
  expect_pupils(
      "Ada Byron|Ben Okri|Sukarno",
      {"Surname,First name,Email\nByron,Ada,a@example.org\nOkri,Ben,b@example.org\n,Sukarno,s@example.org",
       "Name,Email\nAda Byron,a@example.org\nBen Okri,\nSukarno,s@example.org", "Ada Byron\nBen Okri\nSukarno"});
}

TEST(RosterExports, TheRolesAreShownAndCanBeChanged) {
  EXPECT_THAT(roles_in("Name;Vorname;Rolle;Klasse\nByron;Ada;Schülerin;7b"),
              ElementsAre(Role::surname, Role::first_name, Role::role, Role::ignored));
  EXPECT_THAT(roles_in("Byron, Ada, Red\nOkri, Ben, Red\nYoung, Cy, Red"),
              ElementsAre(Role::surname, Role::first_name, Role::ignored));
  EXPECT_EQ(pupils_in("Byron,Ada,7B\nOkri,Ben,7B", {Role::surname, Role::first_name}), ada_and_ben);
  EXPECT_EQ(pupils_in("Nombre,Apellido 1,Apellido 2\nAna,Gil,Paz", {Role::first_name, Role::surname, Role::surname}),
            "Ana Gil Paz");
  EXPECT_EQ(pupils_in("Name,Role\nAda Byron,student\nBen Okri,teacher", {Role::name}), ada_and_ben);
  EXPECT_THAT(read_roster("Ada,7B", std::vector{Role::ignored}).notes,
              testing::Contains(testing::HasSubstr("No column")));
  EXPECT_THAT(read_roster("First name,Surname").notes, ElementsAre("The list has no pupils."));
  EXPECT_THROW(pupils_in("Ada", {Role::meaning}), std::invalid_argument);
}

TEST(RosterExports, TheSharedExamplesGiveTheirExpectedReadings) {
  const auto expected = read_file(teachers_files() / "expected.json");
  if (!expected) GTEST_SKIP() << "There is no " << teachers_files();
  const Json readings = Json::parse(*expected);
  for (const auto& [name, reading] : readings.items()) {
    if (!reading.contains("pupils")) continue;
    Json pupils = Json::array();
    bool asks = false;
    for (const RosterLine& line : read_roster(decode_text(read_file(teachers_files() / name).value())).lines) {
      if (!line.name.empty()) pupils.push_back(line.name);
      asks |= !line.problem.empty();
    }
    EXPECT_EQ(pupils, reading.at("pupils")) << name;
    EXPECT_EQ(asks, reading.value("asks", false)) << name;
  }
}

}  // namespace
}  // namespace ludus::test
