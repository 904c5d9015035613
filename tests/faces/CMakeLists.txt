droll_tests(droll_demo droll_faces)
