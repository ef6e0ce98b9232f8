# gridfire_embed(TARGET FUNCTION FILE) compiles FILE into TARGET. The code that needs it declares
#   namespace gridfire::embedded { std::string_view FUNCTION(); }

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(WRITE "${OUTPUT}" "#include <string_view>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace gridfire::embedded {
std::string_view ${FUNCTION}() {
  static constexpr char kBytes[] = \"${bytes}\";
  return {kBytes, sizeof kBytes - 1};
}
}
")
  return()
endif()

function(gridfire_embed target function file)
  cmake_path(ABSOLUTE_PATH file)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${output}" "-DFUNCTION=${function}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# Compiles the files in, and makes <TABLE.inc> define `embedded::TABLE()`: a map from each one's STEM or FILENAME, as
# KEY says, to its bytes.
function(gridfire_embed_table target table key)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file ${key} name)
    string(MAKE_C_IDENTIFIER "${table}_${name}" function)
    gridfire_embed(${target} ${function} "${file}")
    string(APPEND declarations "std::string_view ${function}();\n")
    string(APPEND entries "{\"${name}\", ${function}()}, ")
  endforeach()
  file(CONFIGURE OUTPUT ${table}.inc CONTENT "namespace gridfire::embedded {
${declarations}static std::map<std::string_view, std::string_view> ${table}() { return {${entries}}; }
}
")
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
