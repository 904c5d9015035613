droll_tests(droll_tasks droll_demo)
add_dependencies(evaluation_tests droll)
