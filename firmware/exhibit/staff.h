/* Staff mode: the self-test and the counters. It changes nothing. */
#pragma once

void staff_begin(void);
void staff_poll(void);
