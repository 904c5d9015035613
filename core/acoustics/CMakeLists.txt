pkg_check_modules(AVUTIL REQUIRED IMPORTED_TARGET libavutil>=57.28)
droll_core_library(droll_acoustics droll_model droll_media)
target_link_libraries(droll_acoustics PRIVATE PkgConfig::AVUTIL)
