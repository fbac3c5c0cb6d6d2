/* A block is a series of sequences: a token with two 4-bit lengths, some literal bytes, then the
 * distance back to a match. The last has literals only.
 *
 * Away from the buffers' ends, copies move whole chunks and run over. A fixed size compiles to a
 * load and a store, and the next sequence overwrites the excess. */
#include "atlas/unlz4.h"

#include <string.h>

enum {
    EXTENDED = 15, /* a length that goes on in further bytes */
    MATCH_MIN = 4,
    LAST_LITERALS = 5, /* the format ends a block with at least so many, */
    LAST_MATCH = 12,   /* and starts no match nearer to the end than this */
    CHUNK = 16
};

typedef struct stream {
    const uint8_t *in, *in_end;
    uint8_t *first, *out, *out_end;
} stream;

static inline size_t in_left(const stream *s)
{
    return (size_t)(s->in_end - s->in);
}

static inline size_t out_left(const stream *s)
{
    return (size_t)(s->out_end - s->out);
}

/* Fails as soon as the length passes the room left, so it cannot overflow a 16-bit size_t. */
static inline bool extend(stream *s, size_t *length)
{
    uint8_t more;

    do {
        if (!in_left(s) || *length > out_left(s) || (more = *s->in++) > out_left(s) - *length)
            return false;
        *length += more;
    } while (more == 255);
    return true;
}

static inline void copy_chunks(uint8_t *to, const uint8_t *from, size_t length)
{
    for (size_t done = 0; done < length; done += CHUNK)
        memcpy(to + done, from + done, CHUNK);
}

static inline bool copy_literals(stream *s, size_t length)
{
    if (length < EXTENDED && in_left(s) >= CHUNK && out_left(s) >= CHUNK) {
        memcpy(s->out, s->in, CHUNK);
    } else {
        if ((length == EXTENDED && !extend(s, &length)) || length > in_left(s) ||
            length > out_left(s))
            return false;
        if (in_left(s) - length >= CHUNK && out_left(s) - length >= CHUNK)
            copy_chunks(s->out, s->in, length);
        else
            memcpy(s->out, s->in, length);
    }
    s->in += length;
    s->out += length;
    return true;
}

/* A match that overlaps itself repeats a pattern, so each copy can be twice the last. */
static void repeat(uint8_t *to, const uint8_t *from, size_t length)
{
    while (length) {
        size_t step = (size_t)(to - from) < length ? (size_t)(to - from) : length;

        memcpy(to, from, step);
        to += step;
        length -= step;
    }
}

static inline bool copy_match(stream *s, size_t code)
{
    size_t length = code + MATCH_MIN, distance;
    const uint8_t *from;

    if (in_left(s) < 2 || out_left(s) < LAST_MATCH)
        return false;
    distance = s->in[0] | (size_t)s->in[1] << 8;
    s->in += 2;
    if (distance - 1 >= (size_t)(s->out - s->first)) /* 0 wraps, and is refused too */
        return false;
    from = s->out - distance;
    if (code < EXTENDED && distance >= CHUNK && out_left(s) >= 2 * CHUNK) {
        memcpy(s->out, from, CHUNK);
        memcpy(s->out + CHUNK, from + CHUNK, EXTENDED - 1 + MATCH_MIN - CHUNK);
    } else if ((code == EXTENDED && !extend(s, &length)) || length > out_left(s) - LAST_LITERALS) {
        return false;
    } else if (distance >= CHUNK && out_left(s) - length >= CHUNK) {
        copy_chunks(s->out, from, length);
    } else if (distance == 1) {
        memset(s->out, *from, length);
    } else {
        repeat(s->out, from, length);
    }
    s->out += length;
    return true;
}

bool uc_unlz4(uint8_t *to, size_t count, const uint8_t *block, size_t size, size_t *fault)
{
    const uint8_t *token = block;
    stream s;

    s.in = block;
    s.in_end = block + size;
    s.first = s.out = to;
    s.out_end = to + count;
    while (in_left(&s)) {
        uint8_t lengths = *(token = s.in++);

        if (!copy_literals(&s, lengths >> 4))
            break;
        if (!in_left(&s) && !out_left(&s))
            return true;
        if (!copy_match(&s, lengths & 15))
            break;
    }
    *fault = (size_t)(token - block);
    return false;
}
