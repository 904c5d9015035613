find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
droll_tests()
target_compile_definitions(structure_tests PRIVATE DROLL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
