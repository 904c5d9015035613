find_package(CLI11 REQUIRED)
droll_core_library(droll_commands droll_tasks)
target_link_libraries(droll_commands PRIVATE CLI11::CLI11)
# The parser runs once, and optimising it would take longer than compiling the rest of the folder.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
