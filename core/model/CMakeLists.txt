droll_core_library(droll_model)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS DROLL_VERSION="${PROJECT_VERSION}"
    SKIP_PRECOMPILE_HEADERS ON)
