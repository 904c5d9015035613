droll_tests(droll_learning droll_datasets)
add_dependencies(learning_tests droll droll-learn)
