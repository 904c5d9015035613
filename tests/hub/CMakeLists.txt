find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
pkg_check_modules(MINIZIP REQUIRED minizip)
# Qt Network defines a macro that would rule out the precompiled header.
set_target_properties(Qt6::Network PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")
droll_tests(droll_hub Qt6::Network ${MINIZIP_LINK_LIBRARIES})
