/* A film of the exhibit, as an animated GIF that loops. Any failure is fatal. */
#pragma once
#include "sim/machine.h"

enum { GIF_FRAME_US = 40000 };

struct gif *gif_open(const char *path);

/* Call every GIF_FRAME_US, and at least once. */
void gif_add(struct gif *gif, const struct machine *machine);

void gif_close(struct gif *gif);
