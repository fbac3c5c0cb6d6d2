/* Writing a score. A song repeats itself, so a run of commands whose bytes are already there
 * becomes a reference to them. The player needs no memory for that, as it would to unpack. */
#include "sound/compile/parts.h"

#include <string.h>

enum { REPEAT_SIZE = 5, LEAST_MATCH = 8, MOST_MATCH = 255, MOST_TRIES = 64 };
enum { MOST_PIECES = 256, HASH_BITS = 18, NONE = -1 };

score score_new(void)
{
    return (score){g_byte_array_new(), g_byte_array_new(), 0};
}

void score_free(score *self)
{
    g_byte_array_unref(self->bytes);
    g_byte_array_unref(self->sizes);
}

static void append(score *self, const uint8_t *command, size_t size)
{
    g_byte_array_append(self->bytes, command, (guint)size);
    g_byte_array_append(self->sizes, &(uint8_t){(uint8_t)size}, 1);
}

void score_add(score *self, const uint8_t *command, size_t size)
{
    while (self->wait) {
        const uint32_t part = MIN(self->wait, UINT16_MAX);
        const uint8_t wait[] = {part > UINT8_MAX ? UC_SCORE_LONG_WAIT : UC_SCORE_WAIT,
                                (uint8_t)part, (uint8_t)(part >> 8)};

        append(self, wait, part > UINT8_MAX ? 3 : 2);
        self->wait -= part;
    }
    append(self, command, size);
}

/* The output, with each piece at a multiple of UC_PIECE_SIZE, and chains of places that begin
 * alike. */
typedef struct packer {
    uint8_t bytes[MOST_PIECES * UC_PIECE_SIZE];
    int32_t earlier[MOST_PIECES * UC_PIECE_SIZE], latest[1 << HASH_BITS];
    uint16_t sizes[MOST_PIECES];
    unsigned piece;
} packer;

static uint32_t hash_at(const uint8_t *bytes)
{
    uint64_t word;

    memcpy(&word, bytes, LEAST_MATCH);
    return (uint32_t)(word * 0x9E3779B97F4A7C15 >> (64 - HASH_BITS));
}

static void put_byte(packer *out, uint8_t byte)
{
    const int32_t start = (int32_t)(out->piece * UC_PIECE_SIZE);
    const int32_t end = start + ++out->sizes[out->piece], place = end - LEAST_MATCH;

    out->bytes[end - 1] = byte;
    if (place >= start) {
        int32_t *latest = &out->latest[hash_at(out->bytes + place)];

        out->earlier[place] = *latest;
        *latest = place;
    }
}

static bool put(packer *out, const uint8_t *command, size_t size)
{
    if (out->sizes[out->piece] + size >= UC_PIECE_SIZE) {
        put_byte(out, UC_SCORE_NEXT_PIECE);
        if (++out->piece == MOST_PIECES)
            return false;
    }
    for (size_t i = 0; i < size; i++)
        put_byte(out, command[i]);
    return true;
}

static size_t longest_match(const packer *out, const uint8_t *bytes, size_t most, uint32_t *where)
{
    size_t best = 0;
    int32_t place = most < LEAST_MATCH ? NONE : out->latest[hash_at(bytes)];

    for (int tries = 0; place != NONE && tries < MOST_TRIES; place = out->earlier[place], tries++) {
        const size_t room =
            out->sizes[(uint32_t)place / UC_PIECE_SIZE] - (uint32_t)place % UC_PIECE_SIZE;
        size_t length = 0;

        while (length < MIN(most, room) && out->bytes[(size_t)place + length] == bytes[length])
            length++;
        if (length > best)
            best = length, *where = (uint32_t)place;
    }
    return best;
}

static bool pack(packer *out, const score *self)
{
    const uint8_t *bytes = self->bytes->data, *end = bytes + self->bytes->len;

    for (const uint8_t *sizes = self->sizes->data; bytes < end;) {
        uint32_t where = 0;
        const size_t match =
            longest_match(out, bytes, MIN((size_t)(end - bytes), MOST_MATCH), &where);
        size_t size = 0, count = 0;

        while (bytes + size < end && bytes[size] > UC_SCORE_REPEAT && size + sizes[count] <= match)
            size += sizes[count++];

        const uint32_t offset = where % UC_PIECE_SIZE;
        const uint8_t repeat[REPEAT_SIZE] = {UC_SCORE_REPEAT, (uint8_t)(where / UC_PIECE_SIZE),
                                             (uint8_t)offset, (uint8_t)(offset >> 8),
                                             (uint8_t)size};
        const bool repeats = size >= 2 * LEAST_MATCH;
        if (!(repeats ? put(out, repeat, sizeof repeat) : put(out, bytes, *sizes)))
            return false;
        bytes += repeats ? size : *sizes;
        sizes += repeats ? count : 1;
    }
    return true;
}

bool score_finish(score *self, GArray *pieces, uc_reason *why)
{
    g_autofree packer *out = g_new0(packer, 1);

    memset(out->latest, 0xFF, sizeof out->latest);
    SCORE_ADD(self, UC_SCORE_END);

    const bool fits = pack(out, self);
    for (unsigned i = 0; fits && i <= out->piece; i++)
        pieces_add(pieces, out->bytes + (size_t)i * UC_PIECE_SIZE, out->sizes[i], UC_LAST_PIECE);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not follow g_auto
    score_free(self);
    return fits || uc_refuse(why, "its score would take more than 8 MB; shorten it");
}
