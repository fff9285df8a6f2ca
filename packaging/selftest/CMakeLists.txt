# Links a program to each library of an installed SDK. `ctest` then checks that they give the recorded hashes.
cmake_minimum_required(VERSION 3.21...4.0)
project(CaromSelftest LANGUAGES C)
find_package(Carom REQUIRED)
enable_testing()

foreach(kind static shared)
    if(TARGET Carom::${kind})
        add_executable(selftest-${kind} selftest.c)
        target_link_libraries(selftest-${kind} PRIVATE Carom::${kind})
        target_compile_definitions(selftest-${kind} PRIVATE IS_FIXED=$<BOOL:${Carom_FIXED_POINT}>)
        add_test(NAME ${kind} COMMAND selftest-${kind})
    endif()
endforeach()

if(WIN32)
    add_custom_command(TARGET selftest-shared POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:Carom::shared> $<TARGET_FILE_DIR:selftest-shared>)
elseif(EMSCRIPTEN)
    target_link_options(selftest-static PRIVATE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
endif()
