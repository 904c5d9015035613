find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
pkg_check_modules(HUB REQUIRED icu-uc minizip zlib)

droll_core_library(droll_hub droll_model)
target_include_directories(droll_hub SYSTEM PRIVATE ${HUB_INCLUDE_DIRS})
target_link_libraries(droll_hub PRIVATE Qt6::Network ${HUB_LINK_LIBRARIES})
