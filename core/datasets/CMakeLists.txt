pkg_check_modules(XXHASH REQUIRED libxxhash)

droll_core_library(droll_datasets droll_tasks)
target_include_directories(droll_datasets SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(droll_datasets PRIVATE ${XXHASH_LINK_LIBRARIES})
