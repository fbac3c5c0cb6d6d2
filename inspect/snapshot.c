#include "inspect/snapshot.h"
#include "pc/host/host.h"

#include <string.h>

/* The start addresses latched at the last two retraces, by the parity of the frame. */
static uint16_t starts[2];

static void on_frame(const uc_picture *picture)
{
    (void)picture;
    starts[uc_host.frame % 2] = uc_host.card.beam.start;
}

void uc_snapshot_start(void)
{
    static uc_observer observer = {.frame = on_frame};

    starts[0] = starts[1] = uc_host.card.beam.start;
    uc_host_observe(&observer);
}

static void copy_card(uc_vga *to)
{
    memcpy(to, &uc_host.card, offsetof(uc_vga, picture));
}

const uc_vga *uc_snapshot_of_frame(void)
{
    static uc_vga card;

    copy_card(&card);
    uc_picture_copy(&card.picture, &uc_host.card.picture);
    card.beam.start = starts[(uc_host.frame + 1) % 2];
    return &card;
}

const uc_vga *uc_snapshot_of_memory(void)
{
    static uc_vga card;

    copy_card(&card);
    uc_vga_park_beam(&card);
    card.beam.start = uc_host.card.beam.start;
    while (!uc_vga_next_line(&card)) {
    }
    card.beam = uc_host.card.beam;
    return &card;
}
