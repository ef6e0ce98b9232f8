add_subdirectory(draw)
add_subdirectory(input)
add_subdirectory(match)
add_subdirectory(menu)

gridfire_library(client_ui
  SOURCES app.cpp backdrop.cpp front_pages.cpp link_graph.cpp play.cpp stroll.cpp visit.cpp
  USES ui_menu)
