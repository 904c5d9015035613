droll_tests(droll_media)
