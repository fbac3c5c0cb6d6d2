#include "tests/dos/box.h"

#include <stdio.h>

void build_exe(const char *source, const char *exe)
{
    outcome result = run(UNCHAIN, "cc", "--dos", "--dialect", "modern", "-O2", "-I", SOURCE_DIR,
                         source, "-o", exe);

    assert_succeeded(result);
    assert_string_equal(result.err, "");
}

void build_project(const char *toolchain, const char *option)
{
    static const char project[] = SOURCE_DIR "/tests/dos/project";

    assert_succeeded(run(CMAKE, "-S", project, "-B", "tree", "--toolchain", toolchain, option));
    assert_succeeded(run(CMAKE, "--build", "tree"));
    copy_file("tree/MACHINE.EXE", "MACHINE.EXE");
}

void copy_file(const char *from, const char *to)
{
    size_t size;
    const char *bytes = read_file(from, &size);

    write_file(to, bytes, size);
}

const char *audit_commands(dos_pc pc, const char *const *commands)
{
    static GString *printed;
    g_autoptr(GString) config =
        g_string_new("[mixer]\nnosound=true\n[midi]\nmpu401=none\n"
                     "[cpu]\ncore=normal\ncputype=386\ncycles=fixed 5000\n");

    g_string_append_printf(config, "%s\n[autoexec]\nmount c .\nc:\n%s\n", pc.settings,
                           pc.resident ? pc.resident : "");
    for (; *commands; commands++)
        g_string_append_printf(config, "AUDIT %s >> PRINTED.TXT\n", *commands);
    g_string_append(config, "exit\n");
    write_text("dosbox.conf", config->str);
    remove("PRINTED.TXT");
    copy_file(BINARY_DIR "/tests/dos/AUDIT.EXE", "AUDIT.EXE");
    assert_succeeded(run("timeout", "-s", "KILL", "200", "env", "SDL_VIDEODRIVER=dummy",
                         "SDL_AUDIODRIVER=dummy", "dosbox", "-conf", "dosbox.conf"));

    printed =
        g_string_assign(printed ? printed : g_string_new(NULL), read_file("PRINTED.TXT", NULL));
    g_string_replace(printed, "\r\n", "\n", 0);
    return printed->str;
}

void assert_matches(const char *text, const char *pattern)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    g_auto(GStrv) patterns = g_strsplit(pattern, "\n", 0);
    bool same = g_strv_length(lines) == g_strv_length(patterns);

    for (size_t i = 0; same && lines[i]; i++)
        same = g_pattern_match_simple(patterns[i], lines[i]);
    if (!same)
        fail_msg("expected:\n%s\nbut got:\n%s", pattern, text);
}
