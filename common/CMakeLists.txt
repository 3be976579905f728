ludus_library(ludus_common
  SOURCES
    files/files.cpp
    random/random.cpp
    random/token.cpp
    text/ascii.cpp
    text/decode.cpp
    text/name.cpp
    text/unicode.cpp
    words/cubes.cpp
    words/dictionary_file.cpp
    words/dictionary_index.cpp
    words/grid.cpp
    words/path.cpp
    words/solver.cpp
    words/word_file.cpp
    words/word_lines.cpp
    words/word_list.cpp
    words/word_trie.cpp
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc OpenSSL::Crypto)
target_compile_definitions(ludus_common PUBLIC LUDUS_VERSION="${PROJECT_VERSION}")
