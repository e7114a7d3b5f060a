/* A soak is a series of episodes. Each begins and ends with the exhibit powered and faultless. */
#pragma once
#include "tests/board/reader.h"
#include "tests/host/stored.h"

/* What an episode may have done to the counts, for the audit after it. */
struct ledger {
    unsigned saves_cut_short[SLOT_COUNT];
    unsigned restarts, power_cuts;
    unsigned extra_saves; /* Asked for by staff. */
    unsigned presses, moves, wins, faults;
    struct answer settings; /* As they must be. */
};

extern struct ledger ledger;

unsigned chance(unsigned limit);

/* Someone plays, and each press is held to the rules. */
void visit(void);

/* Both displays must show a random position rightly. */
void check_displays(bool oled_too);

/* The kinds take turns, so that a short soak meets them all. */
void inject_next_fault(void);
unsigned fault_kinds(void);
