#include "sound/compile/parts.h"

static void free_piece(void *piece)
{
    g_free((void *)((uc_sound_piece *)piece)->bytes);
}

GArray *pieces_new(void)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(uc_sound_piece));

    g_array_set_clear_func(pieces, free_piece);
    return pieces;
}

void pieces_add(GArray *pieces, const uint8_t *bytes, size_t size, guint then)
{
    for (size_t done = 0; done < size; done += UC_PIECE_SIZE) {
        const size_t part = MIN(size - done, UC_PIECE_SIZE);
        const int next = done + part < size      ? 1
                         : then == UC_LAST_PIECE ? UC_LAST_PIECE
                                                 : (int)then - (int)pieces->len;
        const uc_sound_piece piece = {g_memdup2(bytes + done, part), (uint16_t)part, (int16_t)next};

        g_array_append_val(pieces, piece);
    }
}
