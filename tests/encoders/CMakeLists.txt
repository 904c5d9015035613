pkg_check_modules(MINIZIP REQUIRED minizip)
add_library(droll_tiny_models INTERFACE)
target_link_libraries(droll_tiny_models INTERFACE droll_encoders ${MINIZIP_LINK_LIBRARIES})

droll_tests(droll_tiny_models droll_media)
# The first run downloads the models.
set_tests_properties(encoders/peer_test PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
