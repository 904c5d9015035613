droll_core_library(droll_capture droll_storage)

# SDL's own target would add -D_REENTRANT, which rules out the shared precompiled header.
pkg_check_modules(SDL2 REQUIRED sdl2>=2.24)
target_include_directories(droll_capture SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
target_link_libraries(droll_capture PUBLIC ${SDL2_LINK_LIBRARIES})
