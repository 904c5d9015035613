pkg_check_modules(FORMATS REQUIRED libmagic icu-uc)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
# Of orcus only the small parser library is used, for its zip reader.
pkg_search_module(ORCUS REQUIRED liborcus-0.17)
list(FILTER ORCUS_LINK_LIBRARIES INCLUDE REGEX parser)

droll_core_library(droll_formats droll_model)
target_include_directories(droll_formats SYSTEM PRIVATE
    ${FORMATS_INCLUDE_DIRS} ${ORCUS_INCLUDE_DIRS} ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(droll_formats PRIVATE ${FORMATS_LINK_LIBRARIES} ${ORCUS_LINK_LIBRARIES})
