# LibTorch, and the kinds of folder that include it. Torch_DIR names another build than Debian's, such as one with CUDA.
find_package(Torch REQUIRED)

# These folders only arrange tensors; the loops are in LibTorch and core/compute. -O1 halves their compile time.
_droll_precompile(droll_torch_base HEADERS ${PROJECT_SOURCE_DIR}/core/tensors/torch.h ${core_headers} LINK Qt6::Core torch)
target_include_directories(droll_torch_base SYSTEM PUBLIC ${TORCH_INCLUDE_DIRS})
target_compile_options(droll_torch_base PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
# LibTorch's checks name their source file, and an installed program should not name the checkout.
target_compile_options(droll_torch_base PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>)

# What links such a library gets none of LibTorch's flags, so it keeps the light precompiled header.
function(droll_torch_library target)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PRIVATE droll_torch_base PUBLIC ${ARGN})
    target_precompile_headers(${target} REUSE_FROM droll_torch_base)
endfunction()

# Tests that make tensors themselves.
function(droll_torch_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    droll_program(${folder}_tests droll_torch_base ${ARGN})
    target_link_libraries(${folder}_tests PRIVATE $<LINK_ONLY:droll_test_support>)
    target_include_directories(${folder}_tests SYSTEM PRIVATE
        $<TARGET_PROPERTY:Qt6::Test,INTERFACE_INCLUDE_DIRECTORIES>)
    _droll_add_tests(${folder})
endfunction()
