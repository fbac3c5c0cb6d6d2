/* What the sound driver needs of the seam. On the host none of it takes any time, so a game draws
 * the same frames with sound as without. */
#ifndef UNCHAIN_PC_AUDIO_H
#define UNCHAIN_PC_AUDIO_H

#include <unchain/pc.h>

enum {
    UC_AUDIO_TICK = 8192, /* counts of the clock: 146 a second */
    UC_AUDIO_BUFFER_SIZE = 2048,
    UC_AUDIO_EFFECTS = 8,
    UC_AUDIO_VOICES = 40
};

typedef struct uc_audio_driver {
    /* Called with interrupts off, and told the counts since the last call. One that would run into
     * a retrace is left out. */
    void (*tick)(uint16_t counts);
    void (*stop)(void); /* however the program ends */

    /* For the inspector: a voice's volume. Those of effects come first. */
    int (*loudness)(int voice);
} uc_audio_driver;

void uc_audio_start(const uc_audio_driver *driver);

/* Keeps the tick from running, until the result is given to uc_audio_resume. */
bool uc_audio_hold(void);
void uc_audio_resume(bool held);

uint8_t uc_audio_in(uint16_t port);
void uc_audio_out(uint16_t port, uint8_t value);

/* The BLASTER variable, or NULL. */
const char *uc_audio_settings(void);

/* Memory that DMA can reach, within one page of 64 KB, and its address on the bus. Or NULL. */
uint8_t *uc_audio_buffer(uint32_t *address);

/* The game has asked for something, of which this is a digest. `verify` compares them. */
#define UC_AUDIO_STARTS_SAMPLES 1 /* a bit of it */
void uc_audio_asked(uint32_t digest);

#define UC_AUDIO_FIRST_DIGEST 1 /* a program from before there was sound leaves 0 */

static inline uint32_t uc_audio_fold(uint32_t all, uint32_t more)
{
    return (all << 5 | all >> 27) + more + 1;
}

/* Each new song begins with three writes to this OPL register, which no key is then using: the two
 * marks, and the song's number below UC_AUDIO_SONGS. So a recording of the chip can be cut into
 * songs, although each PC gets a different way into each. */
enum {
    UC_AUDIO_MARKED = 0xA8,
    UC_AUDIO_MARK_1 = 0x5A,
    UC_AUDIO_MARK_2 = 0xA5,
    UC_AUDIO_SONGS = 64
};

#endif
