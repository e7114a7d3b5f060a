/* What each puzzle gives game.c, and what they share. The contracts are those of game.h. A
 * ..._review() follows each press and marks a dead end. */
#pragma once
#include "firmware/display/scene.h"
#include "firmware/games/game.h"

enum outcome hanoi_game_press(enum button button);
enum button hanoi_game_hint(void);

enum outcome cindy_game_press(enum button button);
enum button cindy_game_hint(void);
void cindy_game_review(void);

void queens_game_begin(void);
enum outcome queens_game_press(enum button button);
enum button queens_game_hint(void);
void queens_game_review(void);

enum { VISITOR_MOVE_MS = 280 };

/* Sets the puzzle's last move travelling in the scene. */
void game_animate(bool taking_back, uint16_t duration_ms);

/* Adds one to game.moves or game.take_backs. */
void game_count(uint16_t *counter);

/* Marks a place and gives the reason. */
void game_mark(enum scene_mark mark, uint8_t at, enum caption message);
