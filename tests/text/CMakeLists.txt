droll_tests(droll_text droll_tiny_models)
add_dependencies(text_tests droll droll-learn)
