# The tests pack their own workbooks.
pkg_check_modules(MINIZIP REQUIRED minizip)
droll_tests(droll_text droll_datasets ${MINIZIP_LINK_LIBRARIES})
add_dependencies(tables_tests droll)
