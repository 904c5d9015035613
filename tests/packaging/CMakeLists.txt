droll_tests()
add_dependencies(packaging_tests programs)
set_source_files_properties(install_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "DROLL_CMAKE=\"${CMAKE_COMMAND}\";DROLL_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
