gridfire_library(server_match
  SOURCES arena.cpp combat.cpp flags.cpp match.cpp pickups.cpp referee.cpp roster.cpp spawning.cpp
  USES protocol_messages server_sight shared_ai fmt::fmt)
