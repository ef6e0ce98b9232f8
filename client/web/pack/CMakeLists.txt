gridfire_program(pack-map SOURCES pack_map.cpp USES maps_formats protocol_messages program)
