pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat>=59.27 libavcodec libavutil libswresample libswscale)
droll_core_library(droll_media droll_model Qt6::Gui)
target_link_libraries(droll_media PRIVATE PkgConfig::FFMPEG)
