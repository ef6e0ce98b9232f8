gridfire_library(server_web SOURCES page.cpp visitor.cpp web_port.cpp USES server_net protocol_http)
target_link_libraries(server_web PRIVATE nlohmann_json::nlohmann_json)

set(GRIDFIRE_PAGE_DIR "${PROJECT_SOURCE_DIR}/build/wasm/page" CACHE PATH "The built browser client, if there is one")
file(GLOB page CONFIGURE_DEPENDS "${GRIDFIRE_PAGE_DIR}/*")

# The engine is most of the page, and goes in as it is sent.
set(engine "${GRIDFIRE_PAGE_DIR}/engine.wasm")
if(engine IN_LIST page)
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/engine.wasm.gz")
  add_custom_command(OUTPUT "${packed}" COMMAND gzip -9 --no-name --stdout "${engine}" > "${packed}" DEPENDS "${engine}" VERBATIM)
  list(REMOVE_ITEM page "${engine}")
  list(APPEND page "${packed}")
endif()
gridfire_embed_table(server_web page_files FILENAME ${page})
