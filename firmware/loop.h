/* The whole firmware, apart from main() so that host tests can turn the loop themselves. */
#pragma once

void loop_start(void);

/* Gives each part one bounded turn, then sleeps unless there is more to do. */
void loop_turn(void);
