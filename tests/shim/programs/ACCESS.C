/* Every way of touching the card through a pointer, in every dialect. What reached the planes is
 * read back a byte at a time. */
#include <conio.h>
#include <dos.h>
#include <string.h>
#include "EXPECT.H"

typedef unsigned char byte;

#ifdef __TURBOC__
byte far *vga = MK_FP(0xA000, 0);
#else
byte *vga = (byte *)0xA0000;
#endif

struct pair { byte first; unsigned short second; };
struct bits { unsigned low : 4, high : 4; };
struct row { byte pixels[40]; };
union aligned_row { byte pixels[40]; double aligned; }; /* passed with no copy made first */

static void planes(int mask) { outpw(0x3C4, mask << 8 | 2); }
static void bit_mask(int mask) { outpw(0x3CE, mask << 8 | 8); }

static long at(unsigned offset)
{
    long all = 0;
    int plane;

    for (plane = 0; plane < 4; plane++) {
        outpw(0x3CE, plane << 8 | 4);
        all = all << 8 | vga[offset];
    }
    return all;
}

static void paint(unsigned offset)
{
    int plane;

    for (plane = 0; plane < 4; plane++) {
        planes(1 << plane);
        vga[offset] = plane + 1;
    }
    planes(15);
}

static int last_of(struct row copy) { return copy.pixels[39]; }
static int last_of_aligned(union aligned_row copy) { return copy.pixels[39]; }

static void single_accesses(void)
{
    byte unused;

    planes(5);
    vga[0] = 7;
    EXPECT(at(0), 0x07000700L);
    planes(2);
    vga[0] = 7; /* the same byte again, to another plane */
    EXPECT(at(0), 0x07070700L);

    paint(1);
    outpw(0x3CE, 2 << 8 | 4);
    vga[1] = vga[1]; /* spreads plane 2 */
    EXPECT(at(1), 0x03030303L);

    paint(2);
    bit_mask(0);
    unused = vga[2];
    vga[3] = 0;
    vga[0];
    vga[4] = 0;
    vga[5] = vga[2];
    vga[2] |= 0;
    vga[6] = 0;
    bit_mask(0xFF);
    EXPECT(at(3), 0x01020304L);
    EXPECT(at(4), 0x07070700L);
    EXPECT(at(5), 0x01020304L);
    EXPECT(at(6), 0x01020304L);
}

static void wide_accesses(void)
{
    struct pair pair;
    struct bits *bits = (struct bits *)(vga + 40);

    planes(1);
    *(unsigned short *)(vga + 11) = 0x1122;
    *(long *)(vga + 13) = 0x33445566L;
    EXPECT(at(11) | at(12) >> 8 | at(13) >> 16 | at(16) >> 24, 0x22116633L);

    planes(15);
    pair.first = 5;
    pair.second = 0x0607;
    *(struct pair *)(vga + 20) = pair;
    EXPECT(at(20), 0x05050505L);
    pair.second = 0;
    pair = *(struct pair *)(vga + 20);
    EXPECT(pair.second, 0x0607);
    bits->high = 3;
    bits->low = 9;
    EXPECT(at(40), 0x39393939L);
    vga[139] = 77;
    EXPECT(last_of(*(struct row *)(vga + 100)), 77);
    vga[143] = 78;
    EXPECT(last_of_aligned(*(union aligned_row *)(vga + 104)), 78);
}

static void blocks(void)
{
    static byte bytes[] = {1, 2, 3, 4, 5};
    byte back[5];
    FILE *file = fopen("BYTES.BIN", "w+b");

    planes(6);
    memset(vga + 200, 8, 3);
    EXPECT(at(202), 0x00080800L);
    EXPECT(at(203), 0);
    planes(15);
    _fmemcpy(vga + 210, bytes, 5);
    memmove(vga + 211, vga + 210, 5);
    memcpy(back, vga + 211, 5);
    EXPECT(memcmp(back, bytes, 5), 0);
    EXPECT(fwrite(vga + 211, 1, 5, file), 5);
    rewind(file);
    EXPECT(fread(vga + 220, 1, 9, file), 5);
    EXPECT(at(224), 0x05050505L);
    fclose(file);
}

#if defined __TURBOC__
static void own_spellings(void)
{
    static char far *literal = (char far *)0xA0000000L;
    char far *built;
    unsigned segment = 0xA010;

    literal[300] = 1;
    *(char far *)MK_FP(segment, 45) = 2;
    pokeb(0x9FFF, 16 + 302, 3);
    FP_SEG(built) = 0xA000;
    FP_OFF(built) = 303;
    *built = 4;
    EXPECT(at(300) + at(301) + at(302) + at(303), 0x0A0A0A0AL);
    EXPECT(FP_SEG(built + 2), 0xA000);
    EXPECT(FP_OFF(built + 2), 305);
    EXPECT(built, 0xA000012FL);
    memset(vga + 0xFFFF, 9, 2); /* wraps */
    EXPECT(at(0), 0x09090909L);
    movedata(FP_SEG(&segment), FP_OFF(&segment), 0xA000, 310, 2);
    EXPECT(at(310), 0x10101010L);
    EXPECT(*(char far *)0x00400049L, 0x13);
    EXPECT(*(char far *)0x449, 0x13);
}
#else
#include <go32.h>
static void own_spellings(void)
{
    __djgpp_nearptr_enable();
    ((char *)(0xA0000 + __djgpp_conventional_base))[300] = 1;
    _farpokeb(_dos_ds, 0xA0000 + 301, 2);
    _farsetsel(__dpmi_segment_to_descriptor(0xA000));
    _farnspokeb(302, 3);
    dosmemput("\4", 1, 0xA0000 + 303);
    EXPECT(at(300) + at(301) + at(302) + at(303), 0x0A0A0A0AL);
    EXPECT(vga + 5, 0xA0005);
    EXPECT(_farpeekb(_dos_ds, 0x449), 0x13);
    EXPECT(*(char *)(unsigned)"own", 'o');
    EXPECT(sizeof(long) + sizeof(int), 8);
#ifdef __DJGPP__
    {
        __dpmi_regs regs = {0};

        dosmemput("\1\2\3", 3, __tb);
        regs.x.ax = 0x1012;
        regs.x.cx = 1;
        regs.x.es = __tb >> 4;
        __dpmi_int(0x10, &regs);
        outp(0x3C7, 0);
        EXPECT(inp(0x3C9), 1);
    }
#endif
}
#endif

int main(void)
{
    union REGS regs;

    regs.w.ax = 0x13;
    int86(0x10, &regs, &regs);
    outpw(0x3C4, 0x0604);
    outpw(0x3D4, 0x0014);
    outpw(0x3D4, 0xE317);
    planes(15);
    memset(vga, 0, 0xFFFF);
    single_accesses();
    wide_accesses();
    blocks();
    own_spellings();
    regs.w.ax = 3;
    int86(0x10, &regs, &regs);
    return VERDICT();
}
