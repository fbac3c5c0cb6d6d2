/* Plays arbitrary bytes as port and memory traffic on two cards, one by spans and direct stores
 * and one a byte at a time, and scans rows against a naive reading of the planes. */
#ifndef TESTS_VGA_TRAFFIC_H
#define TESTS_VGA_TRAFFIC_H

#include <stddef.h>
#include <stdint.h>

/* Returns what went wrong, or NULL. */
const char *play_traffic(const uint8_t *data, size_t size);

#endif
