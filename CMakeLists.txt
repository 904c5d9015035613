cmake_minimum_required(VERSION 3.25)
project(Droll VERSION 0.1.0 LANGUAGES CXX)

include(CMakeDependentOption)
option(DROLL_LEARN "Build droll-learn, which needs LibTorch, dlib and the linguistic libraries" ON)
cmake_dependent_option(BUILD_TESTING "Build the tests and benchmarks" ON DROLL_LEARN OFF)

include(cmake/Compiler.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Multimedia PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

set(lists core/*/CMakeLists.txt ui/*/CMakeLists.txt app/*/CMakeLists.txt)
if(BUILD_TESTING)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    enable_testing()
    list(APPEND lists tests/*/CMakeLists.txt benchmarks/CMakeLists.txt)
endif()

include(cmake/Targets.cmake)
if(DROLL_LEARN)
    include(cmake/Torch.cmake)
endif()

set(learn_folders app/learn core/acoustics core/compute core/encoders core/faces core/features core/hub core/learning
    core/linguistics core/networks core/slurm core/speech core/tensors core/text)

# Every folder with a CMakeLists.txt is one target. docs/architecture.md says which may use which.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${lists})
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    if(DROLL_LEARN OR NOT folder IN_LIST learn_folders)
        add_subdirectory(${folder})
    endif()
endforeach()
add_subdirectory(packaging)
