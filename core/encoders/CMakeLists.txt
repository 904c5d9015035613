droll_torch_library(droll_encoders droll_model droll_hub Qt6::Gui)
target_link_libraries(droll_encoders PRIVATE droll_tensors droll_compute)
# These include no LibTorch, and the one that resizes has loops of its own.
set_source_files_properties(architecture.cpp image_preparation.cpp pretrained_model.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(image_preparation.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
