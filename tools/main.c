/* Picks the subcommand. */
#include "tools/tool.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {&new_command,    &run_command,     &cc_command,
                                          &verify_command, &sprite_command,  &pack_command,
                                          &sound_command,  &inspect_command, &dist_command};

static void usage(FILE *to)
{
    fputs("Usage: unchain COMMAND [OPTION...]\n\n", to);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(to, "  %-9s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nEvery command has --help and --version.\n\nExample:\n  unchain run game.c\n", to);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    if (argc < 2) {
        usage(stderr);
        return EXIT_USAGE;
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h")) {
        usage(stdout);
        return EXIT_DONE;
    }
    if (!strcmp(argv[1], "--version")) {
        puts("unchain " UNCHAIN_VERSION);
        return EXIT_DONE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (!strcmp(argv[1], commands[i]->name)) {
            supervise();
            return commands[i]->run(argc - 1, argv + 1);
        }
    fprintf(stderr, "unchain: there is no command \"%s\"; see unchain --help\n", argv[1]);
    return EXIT_USAGE;
}
