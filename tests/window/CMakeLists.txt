droll_tests(droll_commands droll_ui_shell)
add_dependencies(window_tests droll droll-gui droll-learn)
# The tiny models need it. Their own target would bring LibTorch into the window.
pkg_check_modules(MINIZIP REQUIRED minizip)
target_link_libraries(window_tests PRIVATE ${MINIZIP_LINK_LIBRARIES})
