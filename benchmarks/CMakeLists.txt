add_subdirectory(capture)
add_subdirectory(encoders)
add_subdirectory(window)
