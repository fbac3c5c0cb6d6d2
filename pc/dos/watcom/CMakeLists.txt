target_sources(unchain_pc PRIVATE machine.c)

# Interrupt handlers run on whatever stack they find: -zu keeps this module from reaching its data
# through SS.
target_compile_options(unchain_pc PRIVATE -zu)
