/* Short tunes on the piezo, unless the `sound` setting is off. */
#pragma once
#include "hal/compiler.h"

enum PACKED tune { TUNE_AIM, TUNE_MOVE, TUNE_REFUSAL, TUNE_WIN };

/* Replaces any tune that is playing. */
void sound_play(enum tune tune);

void sound_poll(void);
