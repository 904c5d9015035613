cmake_minimum_required(VERSION 3.25)
project(Droll VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Compiler.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Multimedia PrintSupport Svg Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Targets.cmake)
include(cmake/Torch.cmake)
enable_testing()

# Every folder with a CMakeLists.txt is one target. docs/architecture.md says which may use which.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    core/*/CMakeLists.txt ui/*/CMakeLists.txt app/*/CMakeLists.txt tests/*/CMakeLists.txt benchmarks/CMakeLists.txt)
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
