#include "pc/host/script.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 127, LARGEST_COORDINATE = 9999 };

typedef struct parser {
    uc_script *script;
    size_t capacity;
    uint32_t line; /* 0 for a fault of the whole file */
    uc_script_error *error;
} parser;

__attribute__((format(printf, 2, 3))) static bool refuse(const parser *p, const char *format, ...)
{
    char *text = p->error->text;
    size_t size = sizeof p->error->text;
    int used =
        p->line ? snprintf(text, size, ":%" PRIu32 ": ", p->line) : snprintf(text, size, ": ");
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text + used, size - (size_t)used, format, arguments);
    va_end(arguments);
    for (; *text; text++) /* it may quote anything */
        if (*text < ' ' || *text > '~')
            *text = '?';
    return false;
}

static bool add(parser *p, uc_input input)
{
    uc_script *script = p->script;

    if (script->count == p->capacity) {
        p->capacity = 2 * p->capacity + 64;
        uc_input *larger = realloc(script->inputs, p->capacity * sizeof input);
        if (!larger)
            return refuse(p, "there is no memory for more events; shorten the file");
        script->inputs = larger;
    }
    script->inputs[script->count++] = input;
    return true;
}

/* Words are parted by single spaces by now. Returns "" at the end of the line. */
static char *take_word(char **rest)
{
    char *word = *rest;

    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

/* Returns -1 unless it is a whole number from 0 to `most`. */
static int number(const char *word, int most)
{
    char *end;
    long long value = strtoll(word, &end, 10);

    return *word && !*end && value >= 0 && value <= most ? (int)value : -1;
}

static bool parse_mouse(parser *p, uc_input input, char *rest)
{
    input.kind = UC_INPUT_MOUSE;
    input.mouse.x = number(take_word(&rest), LARGEST_COORDINATE);
    input.mouse.y = number(take_word(&rest), LARGEST_COORDINATE);
    input.mouse.buttons = number(rest, UC_MOUSE_LEFT | UC_MOUSE_RIGHT | UC_MOUSE_MIDDLE);
    if (input.mouse.x < 0 || input.mouse.y < 0 || input.mouse.buttons < 0)
        return refuse(p, "mouse takes X and Y from 0 to %d, then BUTTONS from 0 to 7",
                      LARGEST_COORDINATE);
    return add(p, input);
}

static bool parse_event(parser *p, char *rest)
{
    const char *when = take_word(&rest), *verb = take_word(&rest);
    int frame = number(when, UC_SCRIPT_MAX_FRAME);
    uc_input input = {.frame = (uint32_t)frame, .order = p->line};
    bool press = !SDL_strcasecmp(verb, "press"), up = !SDL_strcasecmp(verb, "up");

    if (frame < 0)
        return refuse(p,
                      "\"%.30s\" is not a frame from 0 to %d; write a line as \"60 press Space\"",
                      when, UC_SCRIPT_MAX_FRAME);
    if (!SDL_strcasecmp(verb, "mouse"))
        return parse_mouse(p, input, rest);
    if (!press && !up && SDL_strcasecmp(verb, "down") != 0)
        return refuse(p, "\"%.30s\" is not an event; use down, up, press or mouse", verb);
    input.kind = up ? UC_INPUT_UP : UC_INPUT_DOWN;
    input.key = uc_key_from_name(rest);
    if (input.key == UC_KEY_NONE)
        return refuse(p, "no PC key is called \"%.30s\"; use SDL's name, as A, Up or Left Ctrl",
                      rest);
    return add(p, input) &&
           (!press || add(p, (uc_input){input.frame + 1, UC_INPUT_UP, input.key, .order = 0}));
}

/* Drops a comment, and makes each run of blanks one space. */
static bool parse_line(parser *p, const char *text, const char *end)
{
    char line[LONGEST_LINE + 2] = "";
    size_t length = 0;

    for (bool gap = false; text < end && *text != '#'; text++) {
        if (*text == ' ' || *text == '\t' || *text == '\x1A') {
            gap = length > 0;
            continue;
        }
        if (length + gap >= LONGEST_LINE)
            return refuse(p, "the line is too long; write one event a line");
        if (gap)
            line[length++] = ' ';
        line[length++] = *text;
        gap = false;
    }
    return length == 0 || parse_event(p, line);
}

static bool parse_lines(parser *p, const char *text, const char *end)
{
    if (end - text > UC_SCRIPT_MAX_SIZE)
        return refuse(p, "it is over %d MiB; split it", UC_SCRIPT_MAX_SIZE >> 20);
    if (memchr(text, '\0', (size_t)(end - text)))
        return refuse(p, "it is not plain text; save it as UTF-8 or ASCII, not UTF-16");
    if (end - text >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3))
        text += 3;
    while (text < end) {
        const char *start = text;

        while (text < end && *text != '\n' && *text != '\r')
            text++;
        p->line++;
        if (!parse_line(p, start, text))
            return false;
        text += text < end && *text == '\r';
        text += text < end && *text == '\n';
    }
    return true;
}

static int by_time(const void *left, const void *right)
{
    const uc_input *a = left, *b = right;

    if (a->frame != b->frame)
        return a->frame < b->frame ? -1 : 1;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (int)a->key - (int)b->key;
}

bool uc_script_parse(uc_script *script, const char *text, size_t size, uc_script_error *error)
{
    parser p = {.script = script, .error = error};

    *script = (uc_script){0};
    if (!parse_lines(&p, text, text + size)) {
        uc_script_free(script);
        return false;
    }
    if (script->count)
        qsort(script->inputs, script->count, sizeof *script->inputs, by_time);
    return true;
}

bool uc_script_load(uc_script *script, const char *path, uc_script_error *error)
{
    parser p = {.error = error};
    char *text = malloc(UC_SCRIPT_MAX_SIZE + 1); /* only the pages that the file fills are real */
    FILE *file = text ? fopen(path, "rb") : NULL;
    size_t size = file ? fread(text, 1, UC_SCRIPT_MAX_SIZE + 1, file) : 0;
    bool loaded;

    *script = (uc_script){0};
    if (!file || ferror(file))
        loaded = refuse(&p, "cannot read it (%s); check the name", strerror(errno));
    else
        loaded = uc_script_parse(script, text, size, error);
    if (file)
        fclose(file);
    free(text);
    return loaded;
}

void uc_script_free(uc_script *script)
{
    free(script->inputs);
    *script = (uc_script){0};
}

void uc_script_print(FILE *file, const uc_input *input)
{
    if (input->kind == UC_INPUT_MOUSE)
        fprintf(file, "%" PRIu32 " mouse %d %d %d\n", input->frame, input->mouse.x, input->mouse.y,
                input->mouse.buttons);
    else
        fprintf(file, "%" PRIu32 " %s %s\n", input->frame,
                input->kind == UC_INPUT_DOWN ? "down" : "up", uc_key_name(input->key));
}
