gridfire_library(ui_draw SOURCES blend.cpp canvas.cpp polygon.cpp typeface.cpp USES client_render shared_text)
target_include_directories(ui_draw SYSTEM PRIVATE ${stb_INCLUDE_DIRS})

# DejaVu Sans Bold: (c) 2003 Bitstream, Inc., under the Bitstream Vera licence; DejaVu's changes are public domain.
find_file(GRIDFIRE_FONT DejaVuSans-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
  PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF)
gridfire_embed(ui_draw font "${GRIDFIRE_FONT}")
