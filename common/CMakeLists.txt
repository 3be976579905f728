file(GLOB sources CONFIGURE_DEPENDS files/*.cpp names/*.cpp random/*.cpp tables/*.cpp text/*.cpp words/*.cpp)
ludus_library(ludus_common SOURCES ${sources}
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc PkgConfig::gumbo libcsv OpenSSL::Crypto)
ludus_embed(ludus_common name_data "${PROJECT_SOURCE_DIR}/data/names/rude.txt")
target_compile_definitions(ludus_common PUBLIC LUDUS_VERSION="${PROJECT_VERSION}" PRIVATE OPENSSL_API_COMPAT=10101)

file(GLOB_RECURSE latin_sources CONFIGURE_DEPENDS latin/*.cpp)
ludus_library(ludus_latin SOURCES ${latin_sources} PUBLIC ludus_common)
ludus_embed(ludus_latin latin_data "${PROJECT_SOURCE_DIR}/data/latin/vocabulary.txt"
  "${PROJECT_SOURCE_DIR}/data/latin/ranked.txt" "${PROJECT_SOURCE_DIR}/data/latin/senses.txt")
ludus_embed(ludus_latin unfit_latin "${PROJECT_SOURCE_DIR}/data/latin/unfit.txt")
