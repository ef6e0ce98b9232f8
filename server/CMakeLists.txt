add_subdirectory(sight)
add_subdirectory(match)
add_subdirectory(replication)
add_subdirectory(net)
add_subdirectory(record)
add_subdirectory(web)
add_subdirectory(ops)

gridfire_program(gridfire-server SOURCES main.cpp USES server_ops)
