droll_tests(droll_model)
