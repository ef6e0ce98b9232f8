gridfire_library(ui_match
  SOURCES
    actors.cpp effects.cpp feeds.cpp hands.cpp hud.cpp inspector.cpp markers.cpp match_screen.cpp plan.cpp reactions.cpp
    scoreboard.cpp studio.cpp tidings.cpp
  USES ui_draw ui_input client_assets client_audio)
