# The man page and the shell completions are written from what the built programs say of themselves.
droll_program(write_reference droll_core_base droll_model)

set(written droll.1 droll.bash droll.zsh droll.fish)
list(TRANSFORM written PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
list(TRANSFORM programs REPLACE .+ $<TARGET_FILE:\\0> OUTPUT_VARIABLE program_files)
add_custom_command(OUTPUT ${written} DEPENDS write_reference ${programs} droll.1.in droll.bash.in
    COMMAND write_reference ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR} ${program_files} VERBATIM)
add_custom_target(reference DEPENDS ${written})
add_dependencies(programs reference)

file(CONFIGURE OUTPUT sibling.1 CONTENT ".so man1/droll.1\n")
set(here ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${here}/droll.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/sibling.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME droll-gui.1)
if(DROLL_LEARN)
    install(FILES ${here}/sibling.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME droll-learn.1 COMPONENT learn)
endif()
install(FILES ${here}/droll.bash DESTINATION ${share}/bash-completion/completions RENAME droll)
install(FILES ${here}/droll.zsh DESTINATION ${share}/zsh/site-functions RENAME _droll)
install(FILES ${here}/droll.fish DESTINATION ${share}/fish/vendor_completions.d)
