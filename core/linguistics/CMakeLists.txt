pkg_check_modules(LINK_GRAMMAR REQUIRED link-grammar)
find_library(WORDNET_LIBRARY wordnet REQUIRED)
find_library(CLD2_LIBRARY cld2 REQUIRED)
find_file(DROLL_PRONUNCIATIONS cmudict-0.4.out PATH_SUFFIXES share/festival/dicts/cmu REQUIRED)

droll_core_library(droll_linguistics droll_formats)
target_link_libraries(droll_linguistics PRIVATE ${LINK_GRAMMAR_LINK_LIBRARIES} ${WORDNET_LIBRARY} ${CLD2_LIBRARY})
set_source_files_properties(sounds.cpp PROPERTIES COMPILE_DEFINITIONS DROLL_PRONUNCIATIONS="${DROLL_PRONUNCIATIONS}")
