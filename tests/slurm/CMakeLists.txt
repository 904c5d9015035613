droll_tests(droll_runs)
add_dependencies(slurm_tests droll droll-learn)
