# CPack runs this on the installed files, before it packs them. It adds and moves what Debian Policy asks for.
function(compress)
    execute_process(COMMAND gzip --best --no-name ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} upper)
    set(package ${CPACK_DEBIAN_${upper}_PACKAGE_NAME})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    set(doc ${share}/doc/${package})

    foreach(name_and_target "copyright;${doc}/copyright" "changelog.in;${doc}/changelog"
            "lintian-overrides;${share}/lintian/overrides/${package}")
        list(POP_FRONT name_and_target name target)
        configure_file(${CMAKE_CURRENT_LIST_DIR}/${name} ${target} @ONLY NO_SOURCE_PERMISSIONS)
    endforeach()
    file(GLOB man_pages ${share}/man/man1/*)
    compress(${doc}/changelog ${man_pages})

    if(component STREQUAL main)
        file(REMOVE ${doc}/LICENSE)
        file(RENAME ${doc}/CHANGELOG.md ${doc}/NEWS)
        compress(${doc}/NEWS)
        file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    endif()
endforeach()

# Whatever the builder's umask is.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
