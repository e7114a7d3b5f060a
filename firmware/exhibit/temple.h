/* Shows the tower of 64 disks, after the number of moves that the store has counted. */
#pragma once

void temple_begin(void);

/* Call when the count has changed: sets the latest move travelling. */
void temple_show(void);
