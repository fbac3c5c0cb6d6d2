/* Fills a Mode X page, a plane at a time, as many times as its argument says. With -DPLAIN it is
 * ordinary C, and fills an array. */
#include <stdlib.h>

#ifdef PLAIN
static unsigned char array[0x10000];
unsigned char *vga = array;
#define outport(port, value) ((void)0)
#else
#include <dos.h>
unsigned char far *vga = MK_FP(0xA000, 0);
#endif

int main(int argc, char **argv)
{
    int pages = atoi(argv[argc - 1]), page, plane, x, y;

#ifndef PLAIN
    _AX = 0x13;
    geninterrupt(0x10);
#endif
    outport(0x3C4, 0x0604);
    outport(0x3D4, 0x0014);
    outport(0x3D4, 0xE317);
    for (page = 0; page < pages; page++)
        for (plane = 0; plane < 4; plane++) {
            outport(0x3C4, 0x100 << plane | 2);
            for (y = 0; y < 200; y++)
                for (x = 0; x < 80; x++)
                    vga[y * 80 + x] = x + y + page;
        }
    return 0;
}
