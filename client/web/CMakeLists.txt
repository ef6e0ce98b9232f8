# A native build has the library too, so that clang-tidy sees it.
gridfire_library(client_web SOURCES game.cpp kept.cpp link.cpp USES client_ui)
if(NOT EMSCRIPTEN)
  add_subdirectory(pack)
  return()
endif()

# The page is this folder of the build: the engine, the bundled script, and the files that are copied as they are.
set(page "${PROJECT_BINARY_DIR}/page")

gridfire_program(engine SOURCES bindings.cpp USES client_web)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${page}")
target_link_options(engine PRIVATE -lembind -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sINITIAL_MEMORY=64MB)

foreach(arena bastions cloister foundry orrery)
  add_custom_command(OUTPUT ${arena}.map
    COMMAND "${GRIDFIRE_PACK_MAP}" "${PROJECT_SOURCE_DIR}/maps/${arena}.toml" ${arena}.map
    DEPENDS "${GRIDFIRE_PACK_MAP}" "${PROJECT_SOURCE_DIR}/maps/${arena}.toml"
    VERBATIM)
  list(APPEND packed "${CMAKE_CURRENT_BINARY_DIR}/${arena}.map")
endforeach()
gridfire_embed_table(engine packed_maps STEM ${packed})

find_program(esbuild esbuild REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS page/*.ts)
add_custom_command(OUTPUT "${page}/page.js"
  COMMAND "${esbuild}" "${CMAKE_CURRENT_SOURCE_DIR}/page/main.ts" --bundle
          --format=esm --target=es2022 --external:./engine.js --log-level=warning "--outfile=${page}/page.js"
  DEPENDS ${scripts}
  VERBATIM)
add_custom_target(page ALL DEPENDS "${page}/page.js" engine)
foreach(file index.html page.css icon.svg)
  configure_file(page/${file} "${page}/${file}" COPYONLY)
endforeach()
