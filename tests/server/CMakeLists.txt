add_subdirectory(sight)
add_subdirectory(replication)
add_subdirectory(ops)
