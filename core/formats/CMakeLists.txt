pkg_check_modules(FORMATS REQUIRED libmagic icu-uc minizip)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

droll_core_library(droll_formats droll_model)
target_include_directories(droll_formats SYSTEM PRIVATE ${FORMATS_INCLUDE_DIRS} ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(droll_formats PRIVATE ${FORMATS_LINK_LIBRARIES})
