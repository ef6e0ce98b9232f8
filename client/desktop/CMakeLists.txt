gridfire_library(client_desktop
  SOURCES
    config_file.cpp desktop_platform.cpp frame_loop.cpp known_servers.cpp lan_search.cpp preference_file.cpp
    sdl_input.cpp speaker.cpp udp_connection.cpp window.cpp
  USES client_replay client_link protocol_query server_ops maps_formats program SDL2::SDL2)
target_link_libraries(client_desktop PRIVATE tomlplusplus::tomlplusplus)

gridfire_program(gridfire SOURCES main.cpp USES client_desktop)
