/* The piezo. A timer toggles its pin, so the pitch holds while interrupts are off. */
#pragma once
#include <stdint.h>

/* A pitch is a half period in units of 4 us, which reaches down to 491 Hz. */
#define PIEZO_PITCH(hertz) ((uint8_t)((125000 + (hertz) / 2) / (hertz)))
enum { PIEZO_SILENT = 0 };

/* Sounds `pitch` until the next call. */
void piezo_sound(uint8_t pitch);
