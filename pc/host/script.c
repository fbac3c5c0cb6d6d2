#include "pc/host/script.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 127 };

/* The events that take X, Y and BUTTONS. */
static const struct device {
    const char *verb;
    int least, most, buttons;
} devices[] = {
    [UC_INPUT_MOUSE] = {"mouse", 0, UC_SCRIPT_MAX_DISTANCE, 7},
    [UC_INPUT_MOVE] = {"move", -UC_SCRIPT_MAX_DISTANCE, UC_SCRIPT_MAX_DISTANCE, 7},
    [UC_INPUT_JOYSTICK] = {"joystick", -UC_JOYSTICK_MAX, UC_JOYSTICK_MAX, 15},
};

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

static bool number(const char *word, int least, int most, int *value)
{
    char *end;
    long long read = strtoll(word, &end, 10);

    *value = (int)read;
    return *word && !*end && read >= least && read <= most;
}

static bool parse_device(parser *p, uc_input input, char *rest)
{
    const struct device *d = &devices[input.kind];
    int x, y, buttons;

    if (!number(take_word(&rest), d->least, d->most, &x) ||
        !number(take_word(&rest), d->least, d->most, &y) || !number(rest, 0, d->buttons, &buttons))
        return refuse(p, "%s takes X and Y from %d to %d, then BUTTONS from 0 to %d", d->verb,
                      d->least, d->most, d->buttons);
    if (input.kind == UC_INPUT_JOYSTICK)
        input.joystick = (uc_joystick){x, y, buttons};
    else
        input.mouse = (uc_mouse){x, y, buttons};
    return add(p, input);
}

static bool parse_event(parser *p, char *rest)
{
    const char *when = take_word(&rest), *verb = take_word(&rest);
    bool press = !SDL_strcasecmp(verb, "press"), up = !SDL_strcasecmp(verb, "up");
    int frame;

    if (!number(when, 0, UC_SCRIPT_MAX_FRAME, &frame))
        return refuse(p,
                      "\"%.30s\" is not a frame from 0 to %d; write a line as \"60 press Space\"",
                      when, UC_SCRIPT_MAX_FRAME);

    uc_input input = {.frame = (uint32_t)frame, .order = p->line};
    for (input.kind = UC_INPUT_MOUSE; input.kind <= UC_INPUT_JOYSTICK; input.kind++)
        if (!SDL_strcasecmp(verb, devices[input.kind].verb))
            return parse_device(p, input, rest);
    if (!press && !up && SDL_strcasecmp(verb, "down") != 0)
        return refuse(p, "\"%.30s\" is not an event; use down, up, press, mouse, move or joystick",
                      verb);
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

bool uc_script_has_joystick(const uc_script *script)
{
    for (size_t i = 0; i < script->count; i++)
        if (script->inputs[i].kind == UC_INPUT_JOYSTICK)
            return true;
    return false;
}

void uc_script_print(FILE *file, const uc_input *input)
{
    const uc_joystick stick = input->joystick;
    const uc_mouse at = input->kind == UC_INPUT_JOYSTICK
                            ? (uc_mouse){stick.x, stick.y, stick.buttons}
                            : input->mouse;

    if (!uc_input_is_key(input))
        fprintf(file, "%" PRIu32 " %s %d %d %d\n", input->frame, devices[input->kind].verb, at.x,
                at.y, at.buttons);
    else
        fprintf(file, "%" PRIu32 " %s %s\n", input->frame,
                input->kind == UC_INPUT_DOWN ? "down" : "up", uc_key_name(input->key));
}
