droll_tests(droll_tasks)
add_dependencies(gold_tests droll)
