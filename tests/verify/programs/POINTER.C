/* Recentres the pointer as a game that turns does, and says how far it went in the BIOS's letters. */
#include <dos.h>

static union REGS r;

static void call(int number, int ax, int bx, int cx, int dx)
{
    r.x.ax = ax, r.x.bx = bx, r.x.cx = cx, r.x.dx = dx;
    int86(number, &r, &r);
}

void main(void)
{
    int frame, x, y;

    call(0x10, 0x13, 0, 0, 0);
    call(0x33, 0, 0, 0, 0);
    for (frame = 0; frame < 256; frame++)
        call(0x10, 0x0E00 | (frame < 14 ? 14 : frame), 9, 0, 0);
    call(0x33, 4, 0, 320, 100);
    call(0x33, 1, 0, 0, 0);
    for (frame = 0; frame < 14; frame++) {
        while (inp(0x3DA) & 8)
            ;
        while (!(inp(0x3DA) & 8))
            ;
        call(0x33, 3, 0, 0, 0);
        x = r.x.cx, y = r.x.dx;
        call(0x33, 4, 0, 320, 100);
        pokeb(0xA000, (150 + frame) * 320U + x / 2, y);
    }
}
