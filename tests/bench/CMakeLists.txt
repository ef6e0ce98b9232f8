if(LINUX)
  gridfire_program(udp-floor SOURCES udp_floor.cpp USES PkgConfig::sodium)
endif()

add_subdirectory(frame)
add_subdirectory(tours)
