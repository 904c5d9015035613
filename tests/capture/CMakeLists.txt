droll_tests(droll_capture)
