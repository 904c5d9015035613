droll_tests(droll_ui_shell)
add_dependencies(window_tests droll droll-gui)
