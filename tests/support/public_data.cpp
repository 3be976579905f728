#include "tests/support/public_data.hpp"

namespace ludus::test {

std::filesystem::path enable2k() { return LUDUS_SOURCE_DIR "/../shared/words/enable2k.txt"; }

std::filesystem::path latin_tables() { return LUDUS_SOURCE_DIR "/../shared/latin/public.tsv"; }

std::filesystem::path attested_latin() { return LUDUS_SOURCE_DIR "/../shared/latin/attested.tsv"; }

std::filesystem::path teachers_files() { return LUDUS_SOURCE_DIR "/../shared/files"; }

std::filesystem::path fsrs_reference() { return LUDUS_SOURCE_DIR "/client-web/tests/support/fsrs-reference.js"; }

}  // namespace ludus::test
