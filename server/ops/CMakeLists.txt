gridfire_library(server_ops
  SOURCES
    admin.cpp agones.cpp arenas.cpp bans.cpp dedicated.cpp drain.cpp gateways.cpp identity.cpp invites.cpp
    local_match.cpp log.cpp metrics.cpp moderation.cpp ops_port.cpp remote.cpp service.cpp settings.cpp
    settings_files.cpp settings_sources.cpp state_folder.cpp status.cpp udp_pump.cpp
  USES server_web server_record protocol_query protocol_udp maps_formats program)
target_link_libraries(server_ops PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog tomlplusplus::tomlplusplus)
target_compile_definitions(server_ops PRIVATE GRIDFIRE_VERSION="${PROJECT_VERSION}")
gridfire_cold(admin.cpp agones.cpp ops_port.cpp remote.cpp settings.cpp settings_sources.cpp status.cpp)
