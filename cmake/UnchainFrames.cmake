# The script behind unchain_frame_test. It is given GAME, KEYS, FRAMES, OUT and perhaps ACCEPT.
cmake_minimum_required(VERSION 3.25)

cmake_path(REPLACE_EXTENSION KEYS LAST_ONLY .hashes OUTPUT_VARIABLE golden)

function(play frames hashes)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env UNCHAIN_HEADLESS=1 UNCHAIN_FRAMES=${frames}
                            "UNCHAIN_KEYS=${KEYS}" "UNCHAIN_HASHES=${hashes}"
                            "UNCHAIN_SHOT=${OUT}.png" "${GAME}" ${ARGN})
endfunction()

if(ACCEPT)
    play(${FRAMES} "${golden}" COMMAND_ERROR_IS_FATAL ANY)
    message(NOTICE "Accepted ${golden}; its last frame is ${OUT}.png")
    return()
endif()

set(remedy "If it is right, run: cmake --build build --target accept")
play(${FRAMES} "${OUT}.hashes" COMMAND_ERROR_IS_FATAL ANY)
if(NOT EXISTS "${golden}")
    message(FATAL_ERROR "There is no ${golden} yet. Look at ${OUT}.png. ${remedy}")
endif()

file(STRINGS "${golden}" wanted)
file(STRINGS "${OUT}.hashes" got)
set(frame 0)
foreach(line IN ZIP_LISTS wanted got)
    math(EXPR frame "${frame} + 1")
    if(NOT "${line_0}" STREQUAL "${line_1}")
        file(REMOVE "${OUT}.png")
        play(${frame} "" OUTPUT_QUIET ERROR_QUIET)
        set(look "Look at ${OUT}.png.")
        if(NOT EXISTS "${OUT}.png")
            set(look "It is now in text mode.")
        endif()
        message(FATAL_ERROR "Frame ${frame} has changed. ${look} ${remedy}")
    endif()
endforeach()
