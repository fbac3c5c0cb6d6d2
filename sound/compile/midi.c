/* Standard MIDI files. AdPlug reads only the first track, which in most files has only the tempo.
 */
#include "sound/compile/parts.h"

#include <string.h>

enum { SYSTEM = 0xF0, META = 0xFF, END_OF_TRACK = 0x2F, TEMPO = 0x51, USUAL_TEMPO = 500000 };
enum { MOST_EVENTS = 2000000 };

typedef struct event {
    uint64_t tick;
    uint32_t tempo; /* microseconds a beat, if it is no message */
    uint8_t size, message[3];
} event;

typedef struct reader {
    const uint8_t *at, *end;
    bool ran_out;
} reader;

static uint32_t take(reader *in, int size)
{
    uint32_t value = 0;

    for (; size > 0 && !(in->ran_out |= in->at == in->end); size--)
        value = value << 8 | *in->at++;
    return value;
}

/* Seven bits a byte, and four bytes at most. */
static uint32_t take_number(reader *in)
{
    uint32_t value = 0, byte = 0x80;

    for (int i = 0; i < 4 && byte & 0x80; i++)
        byte = take(in, 1), value = value << 7 | (byte & 0x7F);
    return value;
}

static reader take_part(reader *in, size_t size)
{
    const size_t there = MIN(size, (size_t)(in->end - in->at));
    const reader part = {in->at, in->at + there, false};

    in->at += there;
    in->ran_out |= there < size;
    return part;
}

/* A message with no status of its own has the last one's. */
static bool read_track(reader in, GArray *events)
{
    event now = {0};

    for (uint8_t status = 0; in.at < in.end && events->len < MOST_EVENTS;) {
        now = (event){.tick = now.tick + take_number(&in)};

        const uint8_t first = in.at < in.end && *in.at & 0x80 ? *in.at++ : status;
        if (first >= SYSTEM) {
            const uint32_t type = first == META ? take(&in, 1) : 0;
            reader body = take_part(&in, take_number(&in));

            now.tempo = type == TEMPO ? take(&body, 3) : 0;
            in.at = type == END_OF_TRACK ? in.end : in.at;
        } else {
            now.message[0] = status = first;
            now.size = (first & 0xE0) == 0xC0 ? 2 : 3;
            for (int i = 1; i < now.size; i++)
                now.message[i] = take(&in, 1) & 0x7F;
        }
        if (!first || in.ran_out)
            return false;
        g_array_append_val(events, now);
    }
    return true;
}

static int by_tick(const void *one, const void *other)
{
    const uint64_t a = ((const event *)one)->tick, b = ((const event *)other)->tick;

    return (a > b) - (a < b);
}

static void put_number(GByteArray *out, uint32_t value)
{
    for (int shift = 21; shift >= 0; shift -= 7)
        if (value >> shift || !shift)
            g_byte_array_append(out, &(uint8_t){(value >> shift & 0x7F) | (shift ? 0x80 : 0)}, 1);
}

/* At 500 ticks a beat and the usual tempo, a tick is a millisecond. AdPlug must be told that tempo.
 * It stops at the last event without waiting for it, so the end is a controller that does nothing;
 * and it counts a track's length from the start of the file, so padding follows. */
static GByteArray *write_track(const GArray *events, uint32_t division)
{
    static const uint8_t head[] = "MThd\0\0\0\6\0\0\0\1\1\xF4MTrk\0\0\0";
    static const uint8_t tempo[] = {0, META, TEMPO, 3, 0x07, 0xA1, 0x20};
    static const uint8_t tail[7 + sizeof head] = {0xB0, 0x03, 0, 0, META, END_OF_TRACK, 0};
    const bool by_frames = division & 0x8000;
    GByteArray *out = g_byte_array_append(g_byte_array_new(), head, sizeof head);
    double tick_ms = by_frames ? 1000.0 / ((256 - (division >> 8)) * (division & 0xFF))
                               : (double)USUAL_TEMPO / 1000.0 / division;
    double now = 0;
    uint64_t tick = 0;
    uint32_t written = 0;

    g_byte_array_append(out, tempo, sizeof tempo);
    for (guint i = 0; i < events->len; i++) {
        const event *e = &g_array_index(events, event, i);

        now = MIN(now + (double)(e->tick - tick) * tick_ms, 2000.0 * (double)UC_SONG_MOST_SECONDS);
        tick = e->tick;
        if (e->tempo && !by_frames)
            tick_ms = e->tempo / 1000.0 / division;
        if (e->size) {
            put_number(out, (uint32_t)now - written);
            g_byte_array_append(out, e->message, e->size);
            written = (uint32_t)now;
        }
    }
    put_number(out, (uint32_t)now - written);
    g_byte_array_append(out, tail, sizeof tail);
    memcpy(out->data + sizeof head - 4, &(guint32){GUINT32_TO_BE(out->len - (guint)sizeof head)},
           4);
    return out;
}

static bool read_file(reader in, GArray *events, uint32_t *division, uc_reason *why)
{
    if (take(&in, 4) != 0x4D546864) /* MThd */
        return uc_refuse(why, "it is not a standard MIDI file; export it as one");

    reader header = take_part(&in, take(&in, 4));
    const uint32_t type = take(&header, 2);
    uint32_t tracks = take(&header, 2);
    *division = take(&header, 2);
    if (type == 2 && tracks > 1)
        return uc_refuse(why, "it holds several songs; export one, as MIDI type 0 or 1");
    while (tracks && !in.ran_out) {
        const bool is_track = take(&in, 4) == 0x4D54726B; /* MTrk */
        const reader chunk = take_part(&in, take(&in, 4));

        tracks -= is_track;
        in.ran_out |= is_track && !read_track(chunk, events);
    }
    if (events->len >= MOST_EVENTS)
        return uc_refuse(why, "it has %d events or more; shorten it", MOST_EVENTS);
    if (in.ran_out || header.ran_out || !(*division & (*division & 0x8000 ? 0xFF : 0x7FFF)))
        return uc_refuse(why, "it is damaged or cut short; export it again");
    return true;
}

GByteArray *flatten_midi(const uint8_t *data, size_t size, uc_reason *why)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(event));
    uint32_t division = 0;

    if (!read_file((reader){data, data + size, false}, events, &division, why))
        return NULL;
    g_array_sort(events, by_tick); /* which keeps the order of equals */
    return write_track(events, division);
}
