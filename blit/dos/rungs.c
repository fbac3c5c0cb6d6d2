/* tuned.h on a 386: the ladder's top three rungs. Their loops are in rows.asm. */
#include "blit/ladder.h"

typedef void row_copier(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                        size_t width, size_t height);
row_copier uc_copy_rows_movsb, uc_copy_rows_movsw;

static inline void plot(row_copier *copy, const uc_bitmap *bitmap, int x, int y)
{
    copy(begin_plot(bitmap, x, y) + screen_offset(x, y), SCREEN_WIDTH, bitmap->pixels,
         (size_t)bitmap->pitch, (size_t)bitmap->width, (size_t)bitmap->height);
    end_plot(bitmap, x, y);
}

static void plot_movsb(const uc_bitmap *bitmap, int x, int y)
{
    plot(uc_copy_rows_movsb, bitmap, x, y);
}

static void plot_movsw(const uc_bitmap *bitmap, int x, int y)
{
    plot(uc_copy_rows_movsw, bitmap, x, y);
}

static void plot_movsd(const uc_bitmap *bitmap, int x, int y)
{
    plot(uc_copy_rows, bitmap, x, y);
}

void uc_linear_copy(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from, size_t pitch)
{
    copy_in_one_pass(canvas, area, from, pitch);
}

const uc_rung *uc_assembly_rung(int index)
{
    static const uc_rung rungs[] = {
        {"rep movsb", plot_movsb},
        {"rep movsw", plot_movsw},
        {"rep movsd", plot_movsd},
    };

    return (size_t)index < sizeof rungs / sizeof *rungs ? &rungs[index] : NULL;
}
