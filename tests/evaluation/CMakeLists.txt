droll_tests(droll_tasks) add_dependencies(evaluation_tests droll)
