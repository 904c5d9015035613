droll_program(droll-gui droll_ui_base droll_commands droll_ui_shell)
set_target_properties(droll-gui PROPERTIES WIN32_EXECUTABLE ON)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons/scalable/apps)
qt_add_resources(droll-gui icon PREFIX /icons BASE ${icons} FILES ${icons}/droll.svg)
