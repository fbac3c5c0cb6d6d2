/* dos-opaque: a 27x31 sprite at 500 random places on the mode 13h screen, by each rung of the
 * ladder. The best is reported against the first. */
#include "bench/blit/dos_table.h"

int main(void)
{
    static const int bytes_a_move[] = {1, 1, 1, 1, 2, 4};
    const workload *work = opaque_workload(500);
    const uc_bitmap *sprite = &work->bitmaps[0];
    uc_canvas screen = uc_linear_open();
    double first = 0, best = 0;

    print_heading();
    for (int i = 0; i < 6; i++) {
        const uc_rung *rung = uc_ladder_rung(i);
        int unit = bytes_a_move[i], tail = sprite->width % unit;

        uc_clear(&screen, 0);
        uint32_t start = uc_clock();
        for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
            rung->plot(sprite, d->x, d->y);
        double time = microseconds_since(start, work);

        int writes = (sprite->width / unit + tail / 2 + tail % 2) * sprite->height;
        check_picture(work, &screen, rung->name);
        print_figures(rung->name, time, 0, writes, 0, 0);
        first = i == 0 ? time : first;
        best = i == 0 || time < best ? time : best;
    }
    print_row(best, first, uc_ladder_rung(0)->name);
    return 0;
}
