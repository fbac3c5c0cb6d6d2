/* Raw bytes into the keys file parser. What it takes must be in order, and survive printing. */
#include "fuzz/fuzz.h"
#include "pc/host/script.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uc_script script, again;
    uc_script_error error;
    char *text;

    if (!uc_script_parse(&script, (const char *)data, size, &error)) {
        assert(script.count == 0 && error.text[0] == ':' && !strchr(error.text, '\n'));
        return 0;
    }
    FILE *file = open_memstream(&text, &size);
    size_t printed = 0;
    for (; printed < script.count && script.inputs[printed].frame <= UC_SCRIPT_MAX_FRAME; printed++)
        uc_script_print(file, &script.inputs[printed]);
    fclose(file);

    bool parsed = uc_script_parse(&again, text, size, &error);
    assert(parsed && again.count == printed);
    for (size_t i = 0; i < printed; i++) {
        const uc_input *a = &script.inputs[i], *b = &again.inputs[i];

        assert(a->frame == b->frame && a->kind == b->kind && a->key == b->key);
        assert(!memcmp(&a->mouse, &b->mouse, sizeof a->mouse));
        assert(!memcmp(&a->joystick, &b->joystick, sizeof a->joystick));
    }
    free(text);
    uc_script_free(&script);
    uc_script_free(&again);
    return 0;
}
