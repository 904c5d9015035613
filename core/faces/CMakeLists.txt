find_package(dlib 19.24 REQUIRED)
find_file(DROLL_LANDMARK_MODEL shape_predictor_68_face_landmarks.dat PATH_SUFFIXES share/dlib REQUIRED)
droll_core_library(droll_faces droll_media)
target_link_libraries(droll_faces PRIVATE $<LINK_ONLY:dlib::dlib>)
get_target_property(dlib_includes dlib::dlib INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(droll_faces SYSTEM PRIVATE ${dlib_includes})
set_source_files_properties(face_models.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS DROLL_LANDMARK_MODEL="${DROLL_LANDMARK_MODEL}")
