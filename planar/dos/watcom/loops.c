/* run.h and the latch copies, for Open Watcom. */
#include "planar/dos/run.h"
#include "planar/tuned.h"

/* clang-format off */
void call_rows(const uint8_t *code, size_t offset, size_t pitch);
#pragma aux call_rows = \
    "push ds" "push bp" "push dx" "push ax" "mov bp, sp" \
    "mov cx, 0A000h" "mov ds, cx" "mov cx, bx" "shl cx, 1" \
    "call dword ptr [bp]" \
    "pop ax" "pop dx" "pop bp" "pop ds" \
    __parm [__dx __ax] [__di] [__bx] __modify __exact [__cx __di]

/* The gaps are from the end of one row to the start of the next. BP holds the last. */
void copy_rows(unsigned to, unsigned from, int width, int height, int to_gap, int from_gap);
#pragma aux copy_rows = \
    "push ds" "push bp" "mov bp, cx" "mov cx, 0A000h" "mov ds, cx" "mov es, cx" \
    "row: mov cx, ax" "rep movsb" "add di, bx" "add si, bp" "dec dx" "jnz row" \
    "pop bp" "pop ds" \
    __parm [__di] [__si] [__ax] [__dx] [__bx] [__cx] __modify __exact [__cx __dx __si __di __es]

/* Whatever is stored, the card writes its latches. */
void stripe_rows(unsigned to, unsigned from, int width, int height, int to_gap);
#pragma aux stripe_rows = \
    "mov cx, 0A000h" "mov es, cx" \
    "row: mov cl, es:[si]" "mov cx, ax" "shr cx, 1" "rep stosw" "adc cx, cx" "rep stosb" \
    "add di, bx" "add si, 4" "dec dx" "jnz row" \
    __parm [__di] [__si] [__ax] [__dx] [__bx] __modify __exact [__cx __dx __si __di __es]
/* clang-format on */

void uc_run_rows(const uint8_t *code, size_t offset, size_t corner, size_t pitch)
{
    (void)corner;
    call_rows(code, offset, pitch);
}

void uc_draw_whole(const uc_canvas *page, const uc_sprite *sprite, int x, int y)
{
    uc_rect area = {x, y, sprite->width, sprite->height};

    uc_draw_part(page, sprite, x, y, &area);
}

void uc_latch_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width, int height)
{
    copy_rows(to, from, width, height, to_pitch - width, from_pitch - width);
}

void uc_latch_stripes(unsigned to, int to_pitch, unsigned from, int width, int height)
{
    stripe_rows(to, from, width, height, to_pitch - width);
}
