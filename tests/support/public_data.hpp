#pragma once

#include <filesystem>

namespace ludus::test {

// Alan Beale's ENABLE2K word list. It is not part of the project, so a test that needs it skips if it is absent.
inline const std::filesystem::path enable2k = LUDUS_PUBLIC_DATA "/words/enable2k.txt";

// Likewise, 70 paradigms from English Wiktionary.
inline const std::filesystem::path latin_tables = LUDUS_PUBLIC_DATA "/latin/public.tsv";

}  // namespace ludus::test
