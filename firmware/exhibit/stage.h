/* What the exhibit's modes share: which act is on, and one timer. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* An enum puzzle_kind, or ACT_TEMPLE. */
extern uint8_t stage_act;

/* Puts game.puzzle on show, as the act of its kind. */
void stage_open(void);

/* Sets game.puzzle to the start of the present act, as near that size, 1 or more, as the displays
 * allow. */
void stage_set_up(uint8_t size);

/* Goes on to the next act that the settings allow, or if there is none to the temple, or to Hanoi
 * where the temple will not do. Returns true on passing from the last act to the first. */
bool stage_next_act(bool temple_will_do);

/* Ask stage_is_due() at least every 30 s. */
void stage_wait(uint16_t duration_ms);
void stage_hasten(uint16_t by_ms);
bool stage_is_due(void);
