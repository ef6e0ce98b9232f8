add_subdirectory(formats)
add_subdirectory(generator)
add_subdirectory(tool)
