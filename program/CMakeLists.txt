gridfire_library(program SOURCES command_line.cpp option.cpp secret_file.cpp state_file.cpp USES shared_text fmt::fmt)
target_link_libraries(program PRIVATE CLI11::CLI11)
target_compile_definitions(program PRIVATE GRIDFIRE_VERSION="${PROJECT_VERSION}")
gridfire_cold(command_line.cpp)
