droll_tests(droll_speech droll_tasks droll_tiny_models)
add_dependencies(speech_tests droll droll-learn)
