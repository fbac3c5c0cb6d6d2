unchain_test(bsp SOURCES bsp.c model.c USES Unchain::bsp m)

# The same tests with the inner loops that DOS uses, which the linker takes before the library's.
set(plain "${PROJECT_SOURCE_DIR}/bsp/root.c" "${PROJECT_SOURCE_DIR}/bsp/sift.c")
unchain_test(bsp-plain SOURCES bsp.c model.c ${plain} USES Unchain::bsp m)

if(TARGET dos-libraries)
    unchain_test(bsp-dos SOURCES on_dos.c)
    add_dependencies(test-bsp-dos unchain dos-libraries unchain_bsp unchain_game)
endif()

if(TARGET unchain-demo)
    unchain_test(bsp-scenes SOURCES scenes.c)
    add_dependencies(test-bsp-scenes unchain unchain-demo)
endif()
