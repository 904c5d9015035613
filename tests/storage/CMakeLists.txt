droll_tests(droll_storage)
