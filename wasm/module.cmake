# The module is built for size, apart from the files where a preview spends its time.
target_compile_options(core PUBLIC -Oz -flto -fno-exceptions -fno-rtti)
target_compile_definitions(core PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
file(GLOB hot_sources core/base/text.cpp core/problem/*.cpp core/time/rfc3339.cpp core/time/zone.cpp core/cron/cron.cpp
     core/cron/*parse*.cpp core/json/field.cpp core/json/text.cpp core/json/value.cpp core/json/writer.cpp core/plan/*.cpp
     core/analysis/compare.cpp core/analysis/cost.cpp core/analysis/estimate.cpp core/analysis/week.cpp core/api/api.cpp core/api/call.cpp core/api/options.cpp core/api/results.cpp core/api/timeline_calls.cpp core/formats/re*.cpp core/formats/timed_warmer/r[eu][al]*.cpp core/formats/timed_warmer/workload.cpp)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

add_executable(warmplan wasm/bindings.cpp)
target_compile_definitions(warmplan PRIVATE WARMPLAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(warmplan PRIVATE core)
target_link_options(warmplan PRIVATE -O3 -flto -fno-exceptions -fno-rtti --bind --no-entry -sMODULARIZE=1
                    -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1
                    -sTOTAL_STACK=1048576 -sINITIAL_MEMORY=4194304 -sINCOMING_MODULE_JS_API=instantiateWasm)
