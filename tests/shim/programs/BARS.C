/* The listing in docs/shim.md: bars in Mode X, a pixel at a time. */
#include <conio.h>
#include <dos.h>

unsigned char far *vga = MK_FP(0xA000, 0);

void set_mode(int mode)
{
    union REGS regs;

    regs.x.ax = mode;
    int86(0x10, &regs, &regs);
}

void plot(int x, int y, int color)
{
    outport(0x3C4, 0x100 << (x & 3) | 2);
    vga[y * 80 + x / 4] = color;
}

void main()
{
    int x, y;

    set_mode(0x13);
    outport(0x3C4, 0x0604);
    outport(0x3D4, 0x0014);
    outport(0x3D4, 0xE317);
    for (y = 0; y < 200; y++)
        for (x = 0; x < 320; x++)
            plot(x, y, 32 + (x + y) / 8 % 24);
    getch();
    set_mode(3);
}
