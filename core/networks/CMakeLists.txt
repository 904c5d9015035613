droll_torch_library(droll_networks droll_tensors)
# The one file here with loops of its own.
set_source_files_properties(attention_loops.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
