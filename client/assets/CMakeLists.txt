gridfire_library(client_assets
  SOURCES
    character.cpp effects.cpp exposure.cpp field.cpp gallery.cpp guns.cpp icon.cpp livery.cpp materials.cpp
    metalwork.cpp model.cpp pickups.cpp props.cpp raster.cpp relief.cpp sky.cpp stonework.cpp studio.cpp trooper.cpp
    weapons.cpp
  USES client_render shared_game)
# Nothing here reads errno, and without it a square root is one instruction.
target_compile_options(client_assets PRIVATE -fno-math-errno)
