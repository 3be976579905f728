ludus_library(ludus_common
  SOURCES
    files/files.cpp
    random/random.cpp
    random/token.cpp
    text/ascii.cpp
    text/decode.cpp
    text/name.cpp
    text/unicode.cpp
    words/word_file.cpp
    words/word_list.cpp
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc OpenSSL::Crypto)
target_compile_definitions(ludus_common PUBLIC LUDUS_VERSION="${PROJECT_VERSION}")
