droll_tests(droll_demo droll_features droll_tiny_models)
add_dependencies(features_tests droll droll-learn)
