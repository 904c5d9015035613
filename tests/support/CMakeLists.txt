file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(droll_test_support STATIC ${sources})
target_link_libraries(droll_test_support PUBLIC droll_test_base droll_model)
target_precompile_headers(droll_test_support REUSE_FROM droll_test_base)
target_compile_definitions(droll_test_support PRIVATE DROLL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# A test program links only the helpers that it uses, and the libraries behind those.
set_target_properties(droll_test_support PROPERTIES UNITY_BUILD OFF)
