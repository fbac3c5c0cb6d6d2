foreach(file IN ITEMS EMULATOR.txt index.html player.js)
    configure_file(web/${file} "${PROJECT_BINARY_DIR}/share/unchain/web/${file}" COPYONLY)
endforeach()
