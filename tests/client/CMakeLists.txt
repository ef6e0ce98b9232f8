add_subdirectory(assets)
add_subdirectory(audio)
add_subdirectory(render)
add_subdirectory(bots)
add_subdirectory(ui)

if(GRIDFIRE_DESKTOP)
  add_subdirectory(desktop)
endif()
