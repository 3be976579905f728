ludus_library(ludus_protocol
  SOURCES data_folder.cpp discovery.cpp fields.cpp json.cpp json_writer.cpp list_report.cpp refusal.cpp
  PUBLIC ludus_latin Boost::headers nlohmann_json::nlohmann_json)

file(GLOB schemas CONFIGURE_DEPENDS schemas/*.json)
ludus_embed(ludus_protocol api_documents "${CMAKE_CURRENT_SOURCE_DIR}/openapi.json" ${schemas})
