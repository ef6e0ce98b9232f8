gridfire_library(shared_game SOURCES hitscan.cpp movement.cpp view.cpp weapons.cpp USES shared_world)
