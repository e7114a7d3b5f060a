/* The words that a visitor sees, in one place so that they can be translated. A caption has at most
 * 21 letters of ASCII, and is centred. `%`, `@`, `$` and `&` are filled in as by text_format(). */
#pragma once
#include "firmware/display/oled_picture.h"

/* Captions that come in threes are in the order Hanoi, Cindy, queens. A footer under the queens
 * must leave its middle nine letters blank for the board. */
// clang-format off
#define EACH_CAPTION(caption) \
    caption(NOTHING,        "") \
    caption(TITLE,          "Towers of Hanoi") \
    caption(TITLE_CINDY,    "Cindy's puzzle") \
    caption(TITLE_QUEENS,   "% queens") \
    caption(GOAL,           "Move the tower to B") \
    caption(GOAL_CINDY,     "Swap the two sides") \
    caption(GOAL_QUEENS,    "No two in a line") \
    caption(BUTTONS,        "A      B      C") \
    caption(BUTTONS_CINDY,  "A>     B back      <C") \
    caption(BUTTONS_QUEENS, "<A  C>          B put") \
    caption(BUTTONS_UNDO,   "<A  C>         B back") \
    caption(INVITE,         "Press A, B or C") \
    caption(INVITE_QUEENS,  "Press           A B C") \
    caption(PAUSED,         "Hint =         1 step") \
    caption(DEPTH,          "Move %, depth %") \
    caption(SEARCH,         "Try %, back %") \
    caption(TRYING,         "Going forward") \
    caption(TAKING_BACK,    "Stuck: take it back") \
    caption(SOLVED,         "Solved!") \
    caption(NO_SOLUTION,    "No solution") \
    caption(MOVE,           "Move %") \
    caption(DROP,           "Where to?") \
    caption(EMPTY_PEG,      "No disk there") \
    caption(TOO_BIG,        "Too big to go there") \
    caption(BLOCKED,        "That side is blocked") \
    caption(AT_START,       "Nothing to take back") \
    caption(ATTACKED,       "She would be attacked") \
    caption(DEAD_END,       "Dead end! B goes back") \
    caption(THINKING,       "Thinking...") \
    caption(HINT,           "Hint: press @") \
    caption(HINT_BACK,      "To go back, press @") \
    caption(STILL_THERE,    "Still playing? %") \
    caption(WON,            "Solved! Moves: %") \
    caption(PERFECT,        "A perfect game") \
    caption(SHORTEST,       "The fewest is %") \
    caption(TEMPLE_MOVE,    "Temple move $") \
    caption(TEMPLE_YEARS,   "& years") \
    caption(TEMPLE_FOOTER,  "left to move 64 disks") \
    caption(TEST_COLOURS,   "red green blue white") \
    caption(TEST_BUTTONS,   "  A   B   C Hint Next")
// clang-format on

#define AS_CAPTION_NAME(name, words) CAPTION_##name,
enum PACKED caption { EACH_CAPTION(AS_CAPTION_NAME) };

_Static_assert(CAPTION_TITLE_QUEENS == CAPTION_TITLE + 2 &&
                   CAPTION_GOAL_QUEENS == CAPTION_GOAL + 2 &&
                   CAPTION_BUTTONS_QUEENS == CAPTION_BUTTONS + 2,
               "a puzzle's kind picks its caption");

void caption_show(enum text_row row, enum caption caption);
void caption_show_with(enum text_row row, enum caption caption, uint16_t first, uint16_t second);
