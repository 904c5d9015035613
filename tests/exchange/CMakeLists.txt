droll_tests(droll_tasks)
add_dependencies(exchange_tests droll)
