# Highway compiles each *_kernels.cpp once per instruction set, and picks one when the program runs.
pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(droll_compute STATIC ${sources})
target_include_directories(droll_compute PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(droll_compute PRIVATE PkgConfig::HIGHWAY)
# A tile is an array of vectors, which Arm's scalable vectors cannot form.
target_compile_definitions(droll_compute PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
if(NOT MSVC)
    target_compile_options(droll_compute PRIVATE -O3 -ffp-contract=fast -fno-math-errno -fno-trapping-math)
endif()
set_target_properties(droll_compute PROPERTIES UNITY_BUILD OFF)
