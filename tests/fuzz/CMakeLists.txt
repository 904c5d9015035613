pkg_check_modules(MINIZIP REQUIRED minizip)
set(parsers droll_hub droll_storage droll_transcripts ${MINIZIP_LINK_LIBRARIES})

option(DROLL_LIBFUZZER "Build the program droll_fuzzer in place of the test that replays its inputs" OFF)
if(NOT DROLL_LIBFUZZER)
    droll_tests(droll_tasks ${parsers})
    return()
endif()

# The rest of core/tasks would bring the statistics and FFmpeg, and double the build.
add_library(droll_merge STATIC ${PROJECT_SOURCE_DIR}/core/tasks/merge.cpp)
target_link_libraries(droll_merge PUBLIC droll_storage)

droll_program(droll_fuzzer droll_core_base droll_merge ${parsers})
set_source_files_properties(replay_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_link_options(droll_fuzzer PRIVATE -fsanitize=fuzzer)
