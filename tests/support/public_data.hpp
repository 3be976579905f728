#pragma once

#include <filesystem>

namespace ludus::test {

// Alan Beale's ENABLE2K word list. It is not part of the project, so a test that needs it skips if it is absent.
std::filesystem::path enable2k();

// Likewise, 70 paradigms from English Wiktionary.
std::filesystem::path latin_tables();

// Likewise, the words of Seneca and Tacitus with their features, from UD_Latin-CIRCSE.
std::filesystem::path attested_latin();

// Likewise, the folder of small files as teachers bring them, with their right readings in expected.json.
std::filesystem::path teachers_files();

// The script that asks the ts-fsrs package, which scripts/test installs.
std::filesystem::path fsrs_reference();

}  // namespace ludus::test
