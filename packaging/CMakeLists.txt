# What is installed. The component "main" is the package droll, and "learn" is droll-learn.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(resources ${PROJECT_SOURCE_DIR}/resources)

# They find each other in their own folder, and carry their translations and presets within.
set(programs droll droll-gui)
install(TARGETS ${programs})
if(DROLL_LEARN)
    list(APPEND programs droll-learn)
    install(TARGETS droll-learn COMPONENT learn)
endif()
# For a Qt or LibTorch that is not the system's.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
add_custom_target(programs ALL)
add_dependencies(programs ${programs})

install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${share}/doc/droll)
install(DIRECTORY ../docs DESTINATION ${share}/doc/droll)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(reference)
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${resources}/droll.desktop DESTINATION ${share}/applications)
    install(FILES ${resources}/droll.xml DESTINATION ${share}/mime/packages)
    install(FILES ${resources}/example.droll.droll.metainfo.xml DESTINATION ${share}/metainfo)
    install(DIRECTORY ${resources}/icons/ DESTINATION ${share}/icons/hicolor)
    include(debian/Packages.cmake)
endif()
