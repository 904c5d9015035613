# One function per kind of folder. Each takes the folder's own sources, then the libraries that it links.

function(_droll_precompile target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINK")
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} STATIC ${PROJECT_BINARY_DIR}/${target}.cpp)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC Threads::Threads ${arg_LINK})
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
endfunction()

set(core_headers <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional> <ranges>
    <set> <span> <stop_token> <thread> <vector> <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QString> <QStringList>)
set(widget_headers ${core_headers} <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QPainter>
    <QPushButton> <QTableView> <QTimer> <QWidget>)
_droll_precompile(droll_core_base HEADERS ${core_headers} LINK Qt6::Core)
_droll_precompile(droll_ui_base HEADERS ${widget_headers} LINK Qt6::Widgets)
if(BUILD_TESTING)
    # Qt Test defines macros that differ from folder to folder, which would rule out one precompiled header.
    set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
    _droll_precompile(droll_test_base HEADERS ${widget_headers} <QSignalSpy> <QTemporaryDir> <QTest> <random>
        LINK Qt6::Widgets Qt6::Test)
    # Tests compile three times as fast without optimisation; the code under test keeps it.
    target_compile_options(droll_test_base PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endif()

function(_droll_folder target base)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC ${base} ${ARGN})
    target_precompile_headers(${target} REUSE_FROM ${base})
    if(NOT base STREQUAL droll_core_base)
        # Without the dependency, moc does not notice a new file.
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    endif()
endfunction()

function(droll_core_library target)
    add_library(${target} STATIC)
    _droll_folder(${target} droll_core_base ${ARGN})
endfunction()

function(droll_ui_library target)
    add_library(${target} STATIC)
    _droll_folder(${target} droll_ui_base ${ARGN})
endfunction()

function(droll_program target base)
    add_executable(${target})
    _droll_folder(${target} ${base} ${ARGN})
    if(MSVC)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows.manifest)
    endif()
endfunction()

set(DROLL_TEST_TIMEOUT 300 CACHE STRING "The seconds that one test may take")

function(_droll_add_tests folder)
    file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
    foreach(test IN LISTS tests)
        cmake_path(GET test STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${DROLL_TEST_TIMEOUT})
    endforeach()
endfunction()

# One program for the folder, and one CTest test for each NAME_test.cpp in it.
function(droll_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    droll_program(${folder}_tests droll_test_base droll_test_support ${ARGN})
    _droll_add_tests(${folder})
endfunction()
