gridfire_library(client_audio SOURCES mixer.cpp sounds.cpp soundscape.cpp synth.cpp USES shared_game)
