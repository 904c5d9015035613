droll_tests(droll_datasets)
