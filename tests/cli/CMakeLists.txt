droll_tests(droll_media)
add_dependencies(cli_tests droll droll-gui)
