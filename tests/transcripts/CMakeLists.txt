droll_tests(droll_tasks)
add_dependencies(transcripts_tests droll)
