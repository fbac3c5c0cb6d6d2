/* The program's side of `unchain run --watch`. The variable, which is private to it, names a file
 * that holds a frame number. A program replays flat out to that frame, and from then on keeps the
 * file up to date for the next one. */
#ifndef UNCHAIN_HOST_RESUME_H
#define UNCHAIN_HOST_RESUME_H

#define UC_RESUME_VARIABLE "UNCHAIN_PRIVATE_RESUME"

void uc_resume_begin(void); /* at power-on */

/* How the player had the windows, which the bookmark keeps too. A width of 0 is no place. */
typedef struct uc_desktop {
    int x, y, width, height, inspector;
} uc_desktop;
extern uc_desktop uc_resumed;

#endif
