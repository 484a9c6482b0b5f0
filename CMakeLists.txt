cmake_minimum_required(VERSION 3.22)
file(READ package.json package_json)
string(JSON package_version GET "${package_json}" version)
project(warmplan VERSION ${package_version} LANGUAGES CXX)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Werror)

# Only the two libraries' headers are put on the path: the host's include folder would break em++.
set(library_headers "${CMAKE_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${library_headers}")
foreach(header date/date.h nlohmann/json.hpp)
  get_filename_component(library "${header}" DIRECTORY)
  find_path(${library}_ROOT "${header}" PATH_SUFFIXES include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK "${${library}_ROOT}/${library}" "${library_headers}/${library}" SYMBOLIC)
endforeach()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC core)
target_include_directories(core SYSTEM PUBLIC "${library_headers}")
target_precompile_headers(core PRIVATE <algorithm> <functional> <optional> <span> <string> <unordered_map> <vector>
                          <date/date.h>)

if(EMSCRIPTEN)
  include(wasm/module.cmake)
else()
  include(tests/native.cmake)
endif()
