/* Puts a cel's pixels away, noting what later steps need to know of them, and gets them back. */
#include "atlas/pack/job.h"

#include <errno.h>
#include <unistd.h>

static size_t byte_count(const cel *self, extent size)
{
    return (size_t)size.width * (size_t)size.height * (size_t)self->depth;
}

/* Indexed cels are identical if they show the same indices in the same colours. */
static uint64_t note_colors(cel *self, const uint8_t *pixels, size_t count)
{
    uc_rgba colors[256] = {0};
    bool seen[256] = {0};

    for (size_t i = 0; i < count; i++)
        seen[pixels[i]] = true;
    self->claim.shown = (uc_index_set){0};
    self->has_holes = self->claim.transparent != UC_NO_INDEX && seen[self->claim.transparent];
    for (int i = 0; i < 256; i++) {
        if (seen[i] && i != self->claim.transparent) {
            uc_index_add(&self->claim.shown, i);
            colors[i] = self->claim.palette->colors[i];
        }
    }
    return XXH3_64bits(colors, sizeof colors);
}

bool spill_store(job *self, cel *into, const uint8_t *pixels, extent size)
{
    size_t count = byte_count(into, size);
    uint64_t seed = into->depth == 1 ? note_colors(into, pixels, count) : 0;

    into->hash = XXH3_128bits_withSeed(pixels, count, seed);
    g_mutex_lock(&self->mutex);
    into->offset = self->spill_size;
    self->spill_size += (off_t)count;
    g_mutex_unlock(&self->mutex);
    for (size_t done = 0; done < count;) {
        ssize_t step = pwrite(self->spill, pixels + done, count - done, into->offset + (off_t)done);

        if (step < 0)
            return false;
        done += (size_t)step;
    }
    return true;
}

bool spill_fetch(const job *self, const cel *from, uint8_t *pixels, extent size)
{
    size_t count = byte_count(from, size);

    errno = EIO; /* for a short read */
    return pread(self->spill, pixels, count, from->offset) == (ssize_t)count;
}
