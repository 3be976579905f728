#include "client-cli/games/target_word/notes_grid.hpp"

#include <fmt/format.h>

#include "client-cli/ui/widgets.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

constexpr std::string_view english_alphabet = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view latin_alphabet = "abcdefghiklmnopqrstuwxyz";

std::string capital(char letter) { return ascii_upper({&letter, 1}); }

void draw_alphabet(const Area& area, std::string_view alphabet, const Note& note, Style style) {
  const int letters_in_row = static_cast<int>(alphabet.size()) / 2;
  for (int index = 0; index < 2 * letters_in_row; ++index) {
    const char letter = alphabet[index];
    const int x = 1 + (2 * (index % letters_in_row));
    const int y = index / letters_in_row;
    if (note.pinned == letter) {
      area.write(x - 1, y, "[" + capital(letter) + "]", Style::good);
    } else if (note.is_crossed(letter)) {
      area.write(x, y, "·", Style::faint);
    } else {
      area.write(x, y, capital(letter), note.pinned ? Style::faint : style);
    }
  }
}

Note toggled(Note note, char letter, bool pinning) {
  if (pinning ? note.pinned == letter : note.is_crossed(letter)) {
    note.unmark(letter);
  } else if (pinning) {
    note.pin(letter);
  } else {
    note.cross(letter);
  }
  return note;
}

}  // namespace

std::optional<Note> NotesGrid::press(Key key, const std::vector<Note>& notes) {
  if (key.is_letter()) {
    const bool is_capital = key.character < U'a';
    return toggled(notes.at(position_), is_latin_ ? latin_note_letter(key.shortcut()) : key.shortcut(), is_capital);
  }
  if (key.code == Key::backspace || key.code == Key::erase) return Note();
  if (key.character >= U'1' && key.character < U'1' + notes.size()) position_ = key.character - U'1';
  if (key.code == Key::down || key.code == Key::right) position_ = cycle(position_, notes.size(), true);
  if (key.code == Key::up || key.code == Key::left) position_ = cycle(position_, notes.size(), false);
  return std::nullopt;
}

void NotesGrid::draw(const Area& area, const std::vector<Note>& notes, bool focused) const {
  const auto positions = static_cast<int>(notes.size());
  int x = area.write(0, 0, focused ? "> Notes " : "  Notes ", focused ? Style::selected : Style::strong) + 2;
  for (const Note& note : notes) {
    x = area.write(x, 0, note.pinned ? capital(*note.pinned) : "_", note.pinned ? Style::good : Style::faint) + 1;
  }
  if (is_latin_) area.write(3, 1, "I is also J, and U is V", Style::faint);

  const int pitch = area.height() > 3 * positions ? 3 : 2;
  for (int position = 0; position < positions; ++position) {
    const int y = 2 + (position * pitch);
    const bool is_chosen = focused && position == static_cast<int>(position_);
    area.write(0, y, fmt::format("{}{}", is_chosen ? '>' : ' ', position + 1),
               is_chosen ? Style::selected : Style::title);
    // Without gaps between them, positions are easier to tell apart in stripes.
    const bool is_striped = pitch == 2 && position % 2 == 1;
    draw_alphabet(area.part(2, y, width - 2, 2), is_latin_ ? latin_alphabet : english_alphabet, notes[position],
                  is_striped ? Style::cool : Style::plain);
  }
}

}  // namespace ludus::client::target_word
