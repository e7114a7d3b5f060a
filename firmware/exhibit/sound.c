#include "firmware/exhibit/sound.h"

#include "firmware/store/record.h"
#include "hal/clock.h"
#include "hal/piezo.h"

enum { NOTE_MS = 60, MOST_NOTES = 8 };

enum {
    C5 = PIEZO_PITCH(523),
    E5 = PIEZO_PITCH(659),
    C6 = PIEZO_PITCH(1047),
    E6 = PIEZO_PITCH(1319),
    G6 = PIEZO_PITCH(1568),
    C7 = PIEZO_PITCH(2093),
};

/* Each ends in silence, which is 0. */
static const FLASH uint8_t tunes[][MOST_NOTES] = {
    [TUNE_AIM] = {C6},
    [TUNE_MOVE] = {G6},
    [TUNE_REFUSAL] = {E5, C5, C5},
    [TUNE_WIN] = {C6, E6, G6, C7, G6, C7, C7},
};

static const FLASH uint8_t *next_note;
static uint16_t next_note_ms;
static bool playing;

void sound_play(enum tune tune)
{
    next_note = tunes[tune];
    next_note_ms = clock_ms();
    playing = true;
}

void sound_poll(void)
{
    if (playing && clock_reached(next_note_ms)) {
        uint8_t pitch = record.settings.sound ? *next_note++ : PIEZO_SILENT;
        piezo_sound(pitch);
        next_note_ms += NOTE_MS;
        playing = pitch != PIEZO_SILENT;
    }
}
