/* A box moves over a backdrop in Mode X, with five classic mistakes: see docs/debugging.md. */
#include <conio.h>
#include <dos.h>

#define PAGE 16000u

unsigned char far *vga = (unsigned char far *)0xA0000000L;

void set_mode(int mode)
{
    union REGS regs;

    regs.x.ax = mode;
    int86(0x10, &regs, &regs);
}

void set_mode_x(void)
{
    static unsigned table[] = {0x0D06, 0x3E07, 0x4109, 0xEA10, 0xAC11,
                               0xDF12, 0x0014, 0xE715, 0x0616, 0xE317};
    unsigned i;

    set_mode(0x13);
    outport(0x3C4, 0x0604);
    outportb(0x3C2, 0xE3);

    for (i = 0; i < 10; i++)
        outport(0x3D4, table[i]);
}

void plot(unsigned page, int x, int y, int color)
{
    outportb(0x3C4, 2);
    outportb(0x3C5, x & 3);
    vga[page + y * 80 + x / 4] = color;
}

void box(unsigned page, int left, int top, int side, int color)
{
    int x, y;

    for (y = 0; y < side; y++)
        for (x = 0; x < side; x++)
            plot(page, left + x, top + y, color + (x + y) / 8);
}

void restore(unsigned page)
{
    unsigned i;

    outport(0x3C4, 0x0F02);
    outport(0x3CE, 0x0008);
    for (i = 0; i < 19200; i++)
        vga[page + i] = vga[2 * PAGE + i];
}

void flip(unsigned page)
{
    while (inportb(0x3DA) & 1)
        ;
    outport(0x3D4, (page & 0xFF00) | 0x0C);
    outport(0x3D4, (page << 8) | 0x0D);
    while (!(inportb(0x3DA) & 8))
        ;
}

int main(void)
{
    unsigned page = 0;
    int x = 0, i;

    set_mode_x();
    for (i = 0; i < 5; i++)
        box(2 * PAGE, 8 + i * 62, 8 + i * 42, 56, 32 + i * 4);
    while (!kbhit()) {
        page = PAGE - page;
        restore(page);
        box(page, x = (x + 2) % 288, 150, 32, 40);
        flip(page);
    }
    set_mode(3);
    return 0;
}
