gridfire_library(client_bots
  SOURCES bot.cpp capacity.cpp chart.cpp figures.cpp histogram.cpp html_report.cpp json_report.cpp machine.cpp mix.cpp
          ops_port.cpp progress.cpp report.cpp requirement.cpp server_load.cpp settings.cpp squad.cpp swarm.cpp
          tables.cpp tally.cpp tester.cpp text_report.cpp transport.cpp trial.cpp verdict.cpp websocket_transport.cpp
  USES client_link program protocol_http Threads::Threads)
target_link_libraries(client_bots PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(tester.cpp PROPERTIES COMPILE_DEFINITIONS GRIDFIRE_VERSION="${PROJECT_VERSION}")
gridfire_cold(html_report.cpp json_report.cpp ops_port.cpp settings.cpp)
gridfire_embed(client_bots report_css report.css)

gridfire_program(gridfire-bots SOURCES main.cpp USES client_bots)
