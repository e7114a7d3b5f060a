/* Short tunes on the piezo, unless the `sound` setting is off. */
#pragma once
#include "hal/compiler.h"

/* The first three answer the outcomes of a press, in the same order. */
enum PACKED tune { TUNE_AIM, TUNE_MOVE, TUNE_REFUSAL, TUNE_WIN };

/* Replaces any tune that is playing. */
void sound_play(enum tune tune);

void sound_poll(void);
