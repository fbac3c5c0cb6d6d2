/* Compiled sound as C. */
#include "sound/compile/parts.h"

#include <zlib.h>

// NOLINTBEGIN(bugprone-macro-parentheses): it declares a name
#define EACH_PIECE(piece, pieces)                                                                  \
    for (const uc_sound_piece *piece = (void *)(pieces)->data;                                     \
         piece && piece < (uc_sound_piece *)(pieces)->data + (pieces)->len; piece++)
// NOLINTEND(bugprone-macro-parentheses)

size_t uc_compiled_sound_size(const uc_compiled_sound *sound)
{
    size_t size = 0;

    EACH_PIECE (piece, sound->samples)
        size += piece->size;
    EACH_PIECE (piece, sound->score)
        size += piece->size;
    return size;
}

/* A megabyte of samples is a million numbers, which printf would take its time over. */
static void print_bytes(GString *text, const uc_sound_piece *piece)
{
    for (int i = 0; i < piece->size; i++) {
        const int byte = piece->bytes[i];

        if (i % 24 == 0)
            g_string_append_c(text, '\n');
        if (byte >= 100)
            g_string_append_c(text, (char)('0' + byte / 100));
        if (byte >= 10)
            g_string_append_c(text, (char)('0' + byte / 10 % 10));
        g_string_append_c(text, (char)('0' + byte % 10));
        g_string_append_c(text, ',');
    }
}

/* Returns the digest, with these pieces added. */
static uLong print_pieces(GString *text, const char *kind, const char *name, const GArray *pieces,
                          uLong digest)
{
    int count = 0;

    EACH_PIECE (piece, pieces) {
        g_string_append_printf(text, "static const uint8_t %s%d_%s[] = {", kind, count++, name);
        print_bytes(text, piece);
        g_string_append(text, "\n};\n");
        digest = crc32(digest, piece->bytes, piece->size);
    }
    g_string_append_printf(text, "static const uc_sound_piece %s_%s[] = {\n", kind, name);
    count = 0;
    EACH_PIECE (piece, pieces)
        g_string_append_printf(text, "    {%s%d_%s, %uU, %d},\n", kind, count++, name, piece->size,
                               piece->next);
    g_string_append(text, "};\n");
    return digest;
}

void uc_compiled_sound_print(const uc_compiled_sound *sound, const char *identifier,
                             GString *header, GString *source)
{
    const char *type = sound->is_music ? "uc_music" : "uc_sound";
    uLong digest = 0;

    g_string_append_printf(header, "extern const %s %s; /* %.1f s */\n", type, identifier,
                           sound->seconds);
    g_string_append_c(source, '\n');
    if (sound->score->len)
        digest = print_pieces(source, "score", identifier, sound->score, digest);
    if (sound->samples->len)
        digest = print_pieces(source, "samples", identifier, sound->samples, digest);
    g_string_append_printf(source, "extern const %s %s;\nconst %s %s = {%d, %u, 0x%08lXUL, ", type,
                           identifier, type, identifier, UC_SOUND_VERSION,
                           sound->is_music ? sound->kind : sound->rate, digest);
    if (sound->score->len)
        g_string_append_printf(source, "score_%s, ", identifier);
    if (sound->samples->len)
        g_string_append_printf(source, "samples_%s};\n", identifier);
    else
        g_string_append(source, "0};\n");
}
