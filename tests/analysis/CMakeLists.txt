droll_tests(droll_analysis)
