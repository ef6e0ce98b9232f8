# What `cmake --install` installs, and the .deb and tarball that `cpack` makes of it.
# Maps and art are compiled in, so the programs need none of these files beside them.

include(GNUInstallDirs)

install(TARGETS gridfire-server gridfire-bots gridfire-map)
install(FILES cmake/package/gridfire-server.service DESTINATION lib/systemd/system)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gridfire" RENAME copyright)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gridfire")

if(TARGET gridfire)
  install(TARGETS gridfire)
  install(FILES cmake/package/gridfire.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES cmake/package/gridfire.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME gridfire)
set(CPACK_PACKAGE_CONTACT "The Gridfire project")
set(CPACK_PACKAGE_DESCRIPTION "The game, its dedicated server, a load tester and a map tool.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "gridfire-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
