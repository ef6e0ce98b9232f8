# The three kinds of target. Each folder declares one, with SOURCES and the targets that it USES.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_library(gridfire_options INTERFACE)
target_include_directories(gridfire_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(gridfire_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wno-missing-field-initializers
  # g++ 12 reports impossible overlaps inside std::string (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  -fstack-protector-strong)

function(gridfire_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC gridfire_options ${arg_USES})
endfunction()

# Compiles these sources for size. They run seldom, and their libraries' templates make the image large.
function(gridfire_cold)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endfunction()

function(gridfire_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE gridfire_options ${arg_USES})
  target_compile_definitions(${name} PRIVATE GRIDFIRE_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# PROGRAMS are built first, for tests that start them. Suites named Slow* run only in `./run test --full`.
function(gridfire_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PROGRAMS")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE test_support ${arg_USES} GTest::gmock_main)
  if(arg_PROGRAMS)
    add_dependencies(${name} ${arg_PROGRAMS})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Compiles each NAME.fbs in this folder, for the target and its users to include as <wire/NAME_generated.h>.
function(gridfire_schemas target)
  set(generated "${PROJECT_BINARY_DIR}/generated")
  foreach(schema IN LISTS ARGN)
    add_custom_command(OUTPUT "${generated}/wire/${schema}_generated.h"
      COMMAND flatbuffers::flatc --cpp --cpp-std c++17 -o "${generated}/wire" "${CMAKE_CURRENT_SOURCE_DIR}/${schema}.fbs"
      DEPENDS ${schema}.fbs
      VERBATIM)
    target_sources(${target} PRIVATE "${generated}/wire/${schema}_generated.h")
  endforeach()
  target_include_directories(${target} SYSTEM PUBLIC
    "${generated}" $<TARGET_PROPERTY:flatbuffers::flatbuffers,INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()
