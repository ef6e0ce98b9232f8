gridfire_library(protocol_secure
  SOURCES address.cpp dialer.cpp keys.cpp listener.cpp noise.cpp session.cpp subnet.cpp
  USES protocol_channel PkgConfig::sodium)
