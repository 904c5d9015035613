droll_tests(droll_slurm)
add_dependencies(slurm_tests droll droll-learn)
