# The Debian packages. dpkg-shlibdeps finds the libraries that are linked; what is loaded later is named here.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_PACKAGE_CONTACT "The Droll developers <developers@droll.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FollowPolicy.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_MAIN_PACKAGE_NAME droll)
set(CPACK_DEBIAN_MAIN_DESCRIPTION "workbench for rating video continuously with a gamepad
Annotators rate video on one or two axes. Researchers see where they
disagree, compute Krippendorff's alpha and export a gold standard, in a
window or on the command line. Droll reads the files of DARMA, CARMA, PAGAN
and NOVA, and plain tables.")
# Qt's plugins for X11, SVG and sound come with libraries that are linked.
set(CPACK_DEBIAN_MAIN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_MAIN_PACKAGE_RECOMMENDS "qt6-wayland, xdg-utils")
# apt installs what is recommended, and annotators need no LibTorch.
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS droll-learn)

set(CPACK_DEBIAN_LEARN_PACKAGE_NAME droll-learn)
set(CPACK_DEBIAN_LEARN_PACKAGE_SOURCE droll)
set(CPACK_DEBIAN_LEARN_DESCRIPTION "features, transcription and models of humor for Droll
With this package Droll extracts acoustic, facial and linguistic features,
transcribes speech, and trains models of humor in video and in text.
Pretrained encoders are downloaded when they are first used.")
# The TLS plugin comes with libqt6network6, which is linked. Without OpenBLAS, LibTorch is many times slower.
set(CPACK_DEBIAN_LEARN_PACKAGE_DEPENDS "droll (= ${PROJECT_VERSION}), libopenblas0-openmp, libdlib-data, \
wordnet-base, festlex-cmu, link-grammar-dictionaries-en, ca-certificates")
set(CPACK_DEBIAN_LEARN_PACKAGE_SUGGESTS slurm-client)

include(CPack)
