# The browser's build, under Emscripten: only the portable folders, and only libraries that are all headers.

# A compiler for WebAssembly must not see the system's C library, so each library's headers are linked into a folder
# of their own.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
function(gridfire_headers target folder proof)
  find_path(${folder}_parent "${folder}/${proof}" REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
  file(CREATE_LINK "${${folder}_parent}/${folder}" "${headers}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${headers}")
endfunction()

gridfire_headers(Boost::headers boost version.hpp)
gridfire_headers(flatbuffers::flatbuffers flatbuffers flatbuffers.h)
gridfire_headers(fmt::fmt fmt core.h)
gridfire_headers(hwy::hwy hwy highway.h)
gridfire_headers(PkgConfig::stb stb stb_truetype.h)
set(stb_INCLUDE_DIRS "${headers}/stb")
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# A page has one thread, and inflates with Beast.
add_library(Threads::Threads INTERFACE IMPORTED)
add_library(ZLIB::ZLIB ALIAS Boost::headers)

find_program(flatc flatc REQUIRED)
add_executable(flatbuffers::flatc IMPORTED)
set_target_properties(flatbuffers::flatc PROPERTIES IMPORTED_LOCATION "${flatc}")

# Return addresses are out of reach in WebAssembly, so a stack protector would guard nothing.
target_compile_options(gridfire_options INTERFACE -msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions
  -fno-stack-protector)
target_link_options(gridfire_options INTERFACE -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sWASM_BIGINT)

set(GRIDFIRE_PACK_MAP "${PROJECT_SOURCE_DIR}/build/release/bin/pack-map" CACHE FILEPATH "A native build's pack-map")

foreach(folder shared protocol/channel protocol/messages client/render client/assets client/audio client/core
               client/ui client/web)
  add_subdirectory(${folder})
endforeach()
if(EXISTS "${PROJECT_SOURCE_DIR}/tests")
  add_subdirectory(tests/portable EXCLUDE_FROM_ALL)
endif()
