droll_tests(droll_datasets)
add_dependencies(datasets_tests droll)
