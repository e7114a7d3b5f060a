#include "firmware/puzzles/cindy.h"

/* The values of cindy.untried. Green goes first, so a colour's number is what is left after it. */
enum { UNTRIED_NONE = CINDY_RED, UNTRIED_RED = CINDY_GREEN, UNTRIED_BOTH, UNTRIED_BOTH_WINNABLE };

void cindy_resume(struct puzzle *puzzle)
{
    /* Every move lowers this sum by one, and it is 0 only at the goal: the reds before each green,
     * the reds before the gap, and the greens after the gap. */
    uint16_t length = 0;
    uint8_t reds = 0, gaps = 0;

    for (uint8_t i = 0; i < puzzle->size; i++) {
        if (puzzle->cell[i] == CINDY_RED) {
            reds++;
            continue;
        }
        length += (uint8_t)(reds + gaps);
        if (puzzle->cell[i] == CINDY_GAP) {
            puzzle->cindy.gap = i;
            gaps = 1;
        }
    }
    puzzle->cindy.length = length;
    puzzle->cindy.untried = UNTRIED_BOTH;
}

/* The way from the gap to a colour's marbles that have yet to pass it. */
static ALWAYS_INLINE int8_t home_side(uint8_t colour)
{
    return 2 * colour - 1;
}

/* A move is one bit of the path, its colour. Moves take the bytes in rotation, each byte a stack of
 * eight, because an AVR has no quick way to pick bit n of an array. */
static ALWAYS_INLINE uint8_t *path_byte(struct puzzle *puzzle, uint8_t depth)
{
    _Static_assert(256 % CINDY_PATH_BYTES == 0, "the depth's low byte must settle the place");
    return &puzzle->cindy_path[depth % CINDY_PATH_BYTES];
}

static ALWAYS_INLINE bool find_mover(const struct puzzle *puzzle, uint8_t colour, uint8_t *at)
{
    /* Past the left end the index wraps, and so fails the same test as past the right. */
    *at = puzzle->cindy.gap + home_side(colour);
    if (*at >= puzzle->size) {
        return false;
    }
    if (puzzle->cell[*at] == colour) {
        return true;
    }
    *at += home_side(colour);
    if (*at >= puzzle->size) {
        return false;
    }
    return puzzle->cell[*at] == colour;
}

static ALWAYS_INLINE void fill_gap(struct puzzle *puzzle, uint8_t colour, uint8_t from)
{
    uint8_t to = puzzle->cindy.gap;
    puzzle->cell[from] = CINDY_GAP;
    puzzle->cell[to] = colour;
    puzzle->cindy.gap = from;
    puzzle->last = (struct move){colour, from, to};
}

static ALWAYS_INLINE enum search_event try_move(struct puzzle *puzzle, uint8_t colour, uint8_t from)
{
    fill_gap(puzzle, colour, from);
    puzzle->cindy.untried = UNTRIED_BOTH;
    uint8_t *byte = path_byte(puzzle, puzzle->depth++);
    *byte = *byte << 1 | colour;
    return SEARCH_TRY;
}

static ALWAYS_INLINE enum search_event take_back(struct puzzle *puzzle)
{
    uint8_t *byte = path_byte(puzzle, --puzzle->depth);
    uint8_t colour = *byte & 1;
    *byte >>= 1;
    /* The marble is next to the gap if it stepped, and else it jumped. */
    uint8_t from = puzzle->cindy.gap - home_side(colour);
    if (puzzle->cell[from] != colour) {
        from -= home_side(colour);
    }
    fill_gap(puzzle, colour, from);
    puzzle->cindy.untried = colour;
    return SEARCH_BACK;
}

enum search_event cindy_plain_step(struct puzzle *puzzle)
{
    uint8_t untried = puzzle->cindy.untried;
    if (untried != UNTRIED_NONE) {
        uint8_t colour = CINDY_GREEN, from;
        if ((untried >= UNTRIED_BOTH && find_mover(puzzle, colour, &from)) ||
            find_mover(puzzle, colour = CINDY_RED, &from)) {
            return try_move(puzzle, colour, from);
        }
        if (cindy_moves_left(puzzle) == 0) {
            puzzle->cindy.untried = UNTRIED_NONE;
            return SEARCH_SOLVED;
        }
    }
    return puzzle->depth ? take_back(puzzle) : SEARCH_EXHAUSTED;
}

uint8_t cindy_mover(const struct puzzle *puzzle, uint8_t colour)
{
    uint8_t at;
    return find_mover(puzzle, colour, &at) ? at : PUZZLE_NONE;
}

/* A visitor's moves are steps of the search, with its choice made for it. */
bool cindy_move(struct puzzle *puzzle, uint8_t colour)
{
    if (cindy_mover(puzzle, colour) == PUZZLE_NONE) {
        return false;
    }
    puzzle->cindy.untried = UNTRIED_RED + colour;
    cindy_plain_step(puzzle);
    return true;
}

bool cindy_back(struct puzzle *puzzle)
{
    puzzle->cindy.untried = UNTRIED_NONE;
    enum search_event event = cindy_plain_step(puzzle);
    puzzle->cindy.untried = UNTRIED_BOTH;
    return event == SEARCH_BACK;
}

/* The positions that can be won form a regular language, and this automaton accepts it: all but
 * those that end in LOST. A state is named after the shortest run of cells that leads to it, with X
 * for the gap. Its value is the offset of its row, which saves a multiplication for each cell. */
/* clang-format off */
enum PACKED state {
    START = 0,  R     = 3,  X     = 6,  RR    = 9,  RG     = 12, RX  = 15,
    XR    = 18, LOST  = 21, RRG   = 24, RGR   = 27, RXR    = 30, XRR = 33,
    RGRR  = 36, RGRX  = 39, RGRRG = 42, RGRRX = 45, RGRRXR = 48,
};

static const FLASH enum state after[] = {
    /*         red     green  gap */
    [START]  = R,      START, X,
    [R]      = RR,     RG,    RX,
    [X]      = XR,     X,     LOST,
    [RR]     = RR,     RRG,   RX,
    [RG]     = RGR,    LOST,  XR,
    [RX]     = RXR,    RX,    LOST,
    [XR]     = XRR,    RX,    LOST,
    [LOST]   = LOST,   LOST,  LOST,
    [RRG]    = RGR,    LOST,  RXR,
    [RGR]    = RGRR,   RRG,   RGRX,
    [RXR]    = XRR,    RGRX,  LOST,
    [XRR]    = XRR,    LOST,  LOST,
    [RGRR]   = RGR,    RGRRG, RGRRX,
    [RGRX]   = RXR,    RXR,   LOST,
    [RGRRG]  = RGRRG,  LOST,  XRR,
    [RGRRX]  = RGRRXR, RGRX,  LOST,
    [RGRRXR] = XRR,    XRR,   LOST,
};
/* clang-format on */

bool cindy_can_win(const struct puzzle *puzzle)
{
    const uint8_t *cell = puzzle->cell;
    uint8_t cells = puzzle->size;
    enum state state = START;
    do {
        state = after[(uint8_t)(state + *cell++)];
    } while (--cells);
    return state != LOST;
}

enum search_event cindy_pruned_step(struct puzzle *puzzle)
{
    if (puzzle->cindy.untried != UNTRIED_BOTH_WINNABLE && !cindy_can_win(puzzle)) {
        return SEARCH_EXHAUSTED;
    }

    bool fresh = puzzle->cindy.untried >= UNTRIED_BOTH;
    struct move last = puzzle->last;
    enum search_event event;
    while ((event = cindy_plain_step(puzzle)) == SEARCH_TRY) {
        /* One move wins from here. If green's did not, red's needs no test. */
        if ((fresh && puzzle->last.piece == CINDY_RED) || cindy_can_win(puzzle)) {
            puzzle->cindy.untried = UNTRIED_BOTH_WINNABLE;
            break;
        }
        puzzle->cindy.untried = UNTRIED_NONE;
        cindy_plain_step(puzzle);
        puzzle->last = last;
    }
    return event;
}
