#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client-cli/games/target_word/notes_grid.hpp"
#include "client-cli/games/target_word/probe_columns.hpp"
#include "common/text/unicode.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string text_on(const Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) text += to_utf8(canvas.at(x, y).glyph);
    text += '\n';
  }
  return text;
}

TEST(Canvas, KeepsWideCharactersWholeAndAccentsWithTheirLetters) {
  Canvas canvas(6, 1);
  Area(canvas).write(0, 0, "q\u0301李小龍");
  EXPECT_EQ(text_on(canvas), "q\u0301李小 \n");
  Area(canvas).write(2, 0, "xy");
  EXPECT_EQ(text_on(canvas), "q\u0301 xy  \n");
}

TEST(Canvas, ShowsNoControlCharacter) {
  Canvas canvas(4, 1);
  Area(canvas).write(0, 0, "\x1b[2J");
  EXPECT_EQ(text_on(canvas), "\uFFFD[2J\n");
}

TEST(TextField, EditsAtTheCaret) {
  TextField field(4, "dy");
  for (const Key key :
       {Key{.code = Key::left}, Key{.character = U'a'}, Key{.code = Key::home}, Key{.code = Key::erase},
        Key{.character = U's'}, Key{.code = Key::end}, Key{.character = U's'}, Key{.character = U'x'}}) {
    field.press(key);
  }
  EXPECT_EQ(field.text(), "says");
}

TEST(ProbeColumns, ShowTheNewestAndScrollBackToTheFirst) {
  target_word::State state{.length = 3, .hunts = {{.status = "playing"}}};
  for (int i = 10; i < 40; ++i) state.hunts[0].probes.push_back({.word = fmt::format("W{}", i), .result = "even"});
  target_word::ProbeColumns columns;
  const auto picture = [&] {
    Canvas canvas(47, 16);
    columns.draw(Area(canvas), read_room(sample_view(), {}), state);
    return text_on(canvas);
  };
  EXPECT_THAT(picture(), AllOf(HasSubstr("W39<"), HasSubstr("↑ 18"), Not(HasSubstr("W10"))));
  columns.press({.code = Key::page_up});
  columns.press({.code = Key::page_up});
  EXPECT_THAT(picture(), AllOf(HasSubstr("W10"), HasSubstr("↓ 18"), Not(HasSubstr("W39"))));
}

TEST(NotesGrid, ALetterIsCrossedOrPinnedButNeverBoth) {
  target_word::NotesGrid grid;
  std::vector<target_word::Note> notes(3);
  const auto type = [&](std::u32string_view keys) {
    for (const char32_t key : keys) {
      if (const auto note = grid.press({.character = key}, notes)) notes[grid.position()] = *note;
    }
  };
  type(U"2cabbA9");
  EXPECT_EQ(notes[1].crossed, "c");
  EXPECT_EQ(notes[1].pinned, 'a');
  type(U"a");
  EXPECT_EQ(notes[1].crossed, "ac");
  EXPECT_FALSE(notes[1].pinned);
}

}  // namespace
}  // namespace ludus::client
