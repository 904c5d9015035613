find_package(CLI11 REQUIRED)
droll_core_library(droll_commands droll_tasks droll_runs)
target_link_libraries(droll_commands PRIVATE CLI11::CLI11)
# The parser runs once, and optimising it would take longer than compiling the rest of the folder.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# Windows' headers turn common words into macros, which must not reach the other files.
set_source_files_properties(system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(german ${PROJECT_SOURCE_DIR}/translations/droll_de.ts)
add_custom_command(OUTPUT droll_de.qm DEPENDS ${german} COMMAND Qt6::lrelease -silent ${german} -qm droll_de.qm)
qt_add_resources(droll_commands translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/droll_de.qm)
