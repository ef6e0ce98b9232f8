# Programs that run both natively and, under Node, as WebAssembly.
gridfire_program(pinned-hash
  SOURCES pinned_hash.cpp ../support/long_simulation.cpp ../support/worlds.cpp
  USES shared_game)
gridfire_program(frame-time SOURCES frame_time.cpp USES client_assets protocol_messages)
if(EMSCRIPTEN)
  target_link_options(frame-time PRIVATE -sNODERAWFS)
endif()
