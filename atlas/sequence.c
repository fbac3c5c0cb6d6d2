/* Animations that play by their own durations. */
#include "atlas/art.h"

enum { USUAL_DELAY = 100 };

uc_sequence uc_art_sequence(uc_art *art, const char *name)
{
    static const uc_sprite nothing = {0};
    static const uint32_t its_end = USUAL_DELAY;
    uc_sequence made = {&nothing, &its_end, 1, USUAL_DELAY, 0, 0};
    int32_t count = uc_art_look_up(art, name, NULL, 0, 0);
    uc_sprite *frames =
        uc_art_take(art, name, (uint32_t)count * (uint32_t)(sizeof *frames + sizeof(uint32_t)));

    if (count == 0 || !frames)
        return made;

    uint32_t *ends = (uint32_t *)(frames + count);
    made.count = (int)uc_art_look_up(art, name, frames, sizeof *frames, (int)count);
    made.duration = 0;
    for (int i = 0; i < made.count; i++) {
        uc_region region;

        uc_atlas_read_at(&art->atlas, &frames[i], &region);
        frames[i] = nothing;
        uc_art_note(art, name, uc_art_build_sprite(art, &region, &frames[i]));
        ends[i] = made.duration +=
            region.delay > 0 && region.delay <= UINT16_MAX ? (uint32_t)region.delay : USUAL_DELAY;
        made.width = region.full_width;
        made.height = region.full_height;
    }
    uc_art_expand(art, frames, made.count);
    made.frames = frames;
    made.ends = ends;
    return made;
}

const uc_sprite *uc_sequence_frame(const uc_sequence *sequence, uint32_t milliseconds)
{
    const uint32_t *end = sequence->ends;

    for (milliseconds %= sequence->duration; *end <= milliseconds;)
        end++;
    return &sequence->frames[end - sequence->ends];
}
