#include "chips/pic.h"

/* Commands, and the bits of the first initialisation word. */
enum { READ_REQUESTS = 0x0A, READ_IN_SERVICE = 0x0B, INITIALISE = 0x10, END_SPECIFIC = 0x60 };
enum { WANTS_MODE = 0x01, ALONE = 0x02, LEVEL_TRIGGERED = 0x08 };

/* The words that follow that one, in order, and the bit of the last that matters here. */
enum { VECTOR_WORD = 1, CASCADE_WORD = 2, MODE_WORD = 4, AUTOMATIC_END = 0x02 };

int uc_pic_asking(const uc_pic *pic)
{
    const unsigned wanted = pic->requested & ~pic->masked & 0xFFu;

    if (!wanted)
        return UC_PIC_NONE;

    const int line = __builtin_ctz(wanted);
    const unsigned as_urgent = (2u << line) - 1;
    return pic->in_service & as_urgent ? UC_PIC_NONE : line;
}

uint8_t uc_pic_acknowledge(uc_pic *pic, int line)
{
    pic->requested &= (uint8_t)~(1 << line);
    if (!pic->ends_by_itself)
        pic->in_service |= (uint8_t)(1 << line);
    return (uint8_t)(pic->first_vector + line);
}

uint8_t uc_pic_in(const uc_pic *pic, uint16_t port)
{
    if (port & 1)
        return pic->masked;
    return pic->reads_in_service ? pic->in_service : pic->requested;
}

static void take_data(uc_pic *pic, uint8_t value)
{
    const int word = pic->words_due & -pic->words_due;

    pic->words_due ^= (uint8_t)word;
    if (word == VECTOR_WORD)
        pic->first_vector = value & 0xF8;
    else if (word == MODE_WORD)
        pic->ends_by_itself = value & AUTOMATIC_END;
    else if (word != CASCADE_WORD)
        pic->masked = value;
}

bool uc_pic_out(uc_pic *pic, uint16_t port, uint8_t value)
{
    if (port & 1) {
        take_data(pic, value);
    } else if (value & INITIALISE) {
        *pic = (uc_pic){.first_vector = pic->first_vector,
                        .words_due = (uint8_t)(VECTOR_WORD | (value & ALONE ? 0 : CASCADE_WORD) |
                                               (value & WANTS_MODE ? MODE_WORD : 0))};
        return !(value & LEVEL_TRIGGERED);
    } else if (value == UC_PIC_END_OF_INTERRUPT) {
        pic->in_service &= (uint8_t)(pic->in_service - 1);
    } else if ((value & ~7) == END_SPECIFIC) {
        pic->in_service &= (uint8_t)~(1 << (value & 7));
    } else if (value == READ_REQUESTS || value == READ_IN_SERVICE) {
        pic->reads_in_service = value == READ_IN_SERVICE;
    } else {
        return false;
    }
    return true;
}
