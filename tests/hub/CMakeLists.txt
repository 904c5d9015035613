find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
pkg_check_modules(MINIZIP REQUIRED minizip)
droll_tests(droll_hub Qt6::Network ${MINIZIP_LINK_LIBRARIES})
