droll_program(droll-learn droll_core_base
    droll_commands
    droll_text
    droll_experiments
    droll_features
    droll_learning
    droll_slurm
    droll_speech
    droll_tasks
    droll_tensors
)
