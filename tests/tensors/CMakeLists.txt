pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
droll_torch_tests(droll_tensors ${HIGHWAY_LINK_LIBRARIES})
