#include "pictures.h"

#include <string.h>

#include "art.h"

static const struct {
    const char *name;
    int hold;
} sources[ART_COUNT] = {
    [ART_ORB] = {"orb", 4},     [ART_MINE] = {"mine", 3},     [ART_GEM] = {"gem", 4},
    [ART_DART] = {"dart", 3},   [ART_SHOT] = {"shot", 1},     [ART_LINK] = {"link", 1},
    [ART_SHIP] = {"ship", 1},   [ART_FLAME] = {"flame", 2},   [ART_SPARK] = {"spark", 2},
    [ART_JAW] = {"jaw", 1},     [ART_SPINE] = {"spine", 1},   [ART_PYLON] = {"pylon", 1},
    [ART_CHAIN] = {"chain", 1}, [ART_HORNET] = {"hornet", 2}, [ART_BLAST] = {"blast", 3},
    [ART_FONT] = {"font", 1},   [ART_BANNER] = {"banner", 1}, [ART_LOGO] = {"logo", 1},
    [ART_LIFE] = {"life", 1},
};

enum { MAX_FRAMES = 112 };

struct pictures pictures;

static uc_sprite frames[MAX_FRAMES], plain_frames[MAX_FRAMES];

/* Two blocks, because a 16-bit compiler allows no object over 64 KB. */
static uint8_t compiled[56000], expanded[sizeof(int) > 2 ? 220000L : 65000L];

static int load_animations(uc_art *art)
{
    int total = 0;

    for (int id = 0; id < ART_COUNT; id++) {
        int count = uc_art_sprites(art, sources[id].name, &frames[total], MAX_FRAMES - total);
        uc_animation animation = {&frames[total], count, sources[id].hold};

        pictures.animations[id] = pictures.plain[id] = animation;
        pictures.plain[id].frames = &plain_frames[total];
        total += count;
    }
    for (int i = 0; i < total; i++) {
        frames[i].left -= frames[i].width / 2;
        frames[i].top -= frames[i].height / 2;
    }
    return total;
}

uc_art pictures_load(void)
{
    uc_art art = uc_art_open(&art_packed, compiled, sizeof compiled);
    int frame_count = load_animations(&art);

    pictures.tiles = uc_art_bitmap(&art, "tiles");
    pictures.map = uc_art_bitmap(&art, "map");
    uc_art_bitmaps(&art, "plaque", pictures.plaques, PLAQUE_COUNT);
    uc_art_bitmaps(&art, "pipe", pictures.pipes, PIPE_COUNT);
    if (art.error)
        return art;
    uc_page_colors(art.pages, pictures.palette);

    /* animation_id lists the busiest sprites first, in case the block runs out. */
    memcpy(plain_frames, frames, sizeof frames);
    art.memory = expanded;
    art.capacity = sizeof expanded;
    uc_art_expand(&art, frames, frame_count);
    return art;
}

const uc_sprite *picture(animation_id id, int frame)
{
    return &pictures.animations[id].frames[frame];
}

const uc_sprite *picture_at(animation_id id, unsigned age)
{
    return uc_animation_frame(&pictures.animations[id], age);
}
