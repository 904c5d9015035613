# The tests pack their own workbooks.
pkg_check_modules(MINIZIP REQUIRED minizip)
droll_tests(droll_formats ${MINIZIP_LINK_LIBRARIES})
