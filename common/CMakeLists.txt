file(GLOB table_sources CONFIGURE_DEPENDS tables/*.cpp)
ludus_library(ludus_common
  SOURCES
    ${table_sources}
    files/draft_file.cpp
    files/files.cpp
    names/disguise.cpp
    names/handed_out.cpp
    names/letters.cpp
    names/matching.cpp
    names/name_cell.cpp
    names/roster_cells.cpp
    names/roster_columns.cpp
    names/roster_file.cpp
    names/roster_headers.cpp
    names/roster_rows.cpp
    names/roster_shapes.cpp
    names/rude.cpp
    random/random.cpp
    random/token.cpp
    text/ascii.cpp
    text/csv.cpp
    text/decode.cpp
    text/html.cpp
    text/ip_address.cpp
    text/list_mark.cpp
    text/name.cpp
    text/qr_picture.cpp
    text/unicode.cpp
    words/cubes.cpp
    words/dictionary_file.cpp
    words/dictionary_index.cpp
    words/grid.cpp
    words/hunspell.cpp
    words/path.cpp
    words/solver.cpp
    words/target_cells.cpp
    words/target_columns.cpp
    words/target_file.cpp
    words/word_lines.cpp
    words/word_list.cpp
    words/word_trie.cpp
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc PkgConfig::gumbo libcsv OpenSSL::Crypto)
ludus_embed(ludus_common name_data "${PROJECT_SOURCE_DIR}/data/names/rude.txt")
target_compile_definitions(ludus_common PUBLIC LUDUS_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE latin_sources CONFIGURE_DEPENDS latin/*.cpp)
ludus_library(ludus_latin SOURCES ${latin_sources} PUBLIC ludus_common)
ludus_embed(ludus_latin latin_data "${PROJECT_SOURCE_DIR}/data/latin/vocabulary.txt")
