#include "firmware/puzzles/cindy.h"

enum { COLOURS = 2 };

void cindy_resume(struct puzzle *p)
{
    /* Every move lowers this sum by one, and it is 0 only at the goal: the reds before each green,
     * the reds before the gap, and the greens after the gap. */
    uint16_t length = 0;
    uint8_t reds = 0, gaps = 0;

    for (uint8_t i = 0; i < p->size; i++) {
        if (p->cell[i] == CINDY_RED) {
            reds++;
            continue;
        }
        length += (uint8_t)(reds + gaps);
        if (p->cell[i] == CINDY_GAP) {
            p->cindy.gap = i;
            gaps = 1;
        }
    }
    p->cindy.length = length;
    p->cindy.untried = COLOURS;
    p->cindy.winnable = false;
}

/* The marble of that colour that could step or jump into the gap from one side (-1 or 1). */
static ALWAYS_INLINE uint8_t beside_gap(const struct puzzle *p, uint8_t colour, int8_t side)
{
    /* Past the left end the index wraps, and so fails the same test as past the right. */
    uint8_t at = p->cindy.gap + side;
    if (at >= p->size)
        return PUZZLE_NONE;
    if (p->cell[at] == colour)
        return at;
    at += side;
    return at < p->size && p->cell[at] == colour ? at : PUZZLE_NONE;
}

static ALWAYS_INLINE int8_t home_side(uint8_t colour)
{
    return colour == CINDY_RED ? -1 : 1;
}

static ALWAYS_INLINE void fill_gap(struct puzzle *p, uint8_t colour, uint8_t from)
{
    uint8_t to = p->cindy.gap;
    p->last = (struct move){colour, from, to};
    p->cindy.gap = from;
    p->cindy.untried = COLOURS;
    p->cell[to] = colour;
    p->cell[from] = CINDY_GAP;
}

/* The path is one bit a move, its colour. Moves take the bytes in rotation, each byte a stack of
 * eight, because an AVR has no quick way to pick bit n of an array. */
static ALWAYS_INLINE uint8_t *path_byte(struct puzzle *p, uint8_t depth)
{
    _Static_assert(256 % CINDY_PATH_BYTES == 0, "the depth's low byte must settle the place");
    return &p->cindy_path[depth % CINDY_PATH_BYTES];
}

uint8_t cindy_mover(const struct puzzle *p, uint8_t colour)
{
    return beside_gap(p, colour, home_side(colour));
}

bool cindy_move(struct puzzle *p, uint8_t colour)
{
    uint8_t from = beside_gap(p, colour, home_side(colour));
    if (from == PUZZLE_NONE)
        return false;
    fill_gap(p, colour, from);
    p->cindy.winnable = false;
    uint8_t *byte = path_byte(p, p->depth++);
    *byte = *byte << 1 | colour;
    return true;
}

bool cindy_back(struct puzzle *p)
{
    if (p->depth == 0)
        return false;
    uint8_t *byte = path_byte(p, --p->depth);
    uint8_t colour = *byte & 1;
    *byte >>= 1;
    fill_gap(p, colour, beside_gap(p, colour, -home_side(colour)));
    return true;
}

/* The positions that can be won form a regular language, and this automaton accepts it. A state is
 * named after the shortest run of cells that leads to it, with _ for the gap, and its value is the
 * offset of its row. */
enum PACKED state {
    START = 0 * 3,
    R = 1 * 3,
    GAP = 2 * 3,
    RR = 3 * 3,
    RG = 4 * 3,
    R_ = 5 * 3,
    GAP_R = 6 * 3,
    LOST = 7 * 3,
    RRG = 8 * 3,
    RGR = 9 * 3,
    R_R = 10 * 3,
    GAP_RR = 11 * 3,
    RGRR = 12 * 3,
    RGR_ = 13 * 3,
    RGRRG = 14 * 3,
    RGRR_ = 15 * 3,
    RGRR_R = 16 * 3,
};

/* clang-format off */
static const FLASH enum state after[] = {
    /*          red     green  gap */
    [START]  =  R,      START, GAP,
    [R]      =  RR,     RG,    R_,
    [GAP]    =  GAP_R,  GAP,   LOST,
    [RR]     =  RR,     RRG,   R_,
    [RG]     =  RGR,    LOST,  GAP_R,
    [R_]     =  R_R,    R_,    LOST,
    [GAP_R]  =  GAP_RR, R_,    LOST,
    [LOST]   =  LOST,   LOST,  LOST,
    [RRG]    =  RGR,    LOST,  R_R,
    [RGR]    =  RGRR,   RRG,   RGR_,
    [R_R]    =  GAP_RR, RGR_,  LOST,
    [GAP_RR] =  GAP_RR, LOST,  LOST,
    [RGRR]   =  RGR,    RGRRG, RGRR_,
    [RGR_]   =  R_R,    R_R,   LOST,
    [RGRRG]  =  RGRRG,  LOST,  GAP_RR,
    [RGRR_]  =  RGRR_R, RGR_,  LOST,
    [RGRR_R] =  GAP_RR, GAP_RR, LOST,
};
/* clang-format on */

bool cindy_can_win(const struct puzzle *p)
{
    const uint8_t *cell = p->cell;
    uint8_t cells = p->size;
    enum state state = START;
    do
        state = after[(uint8_t)(state + *cell++)];
    while (--cells);
    return state != LOST;
}

enum search_event cindy_search(struct puzzle *p, bool pruned)
{
    if (pruned && !p->cindy.winnable && !cindy_can_win(p))
        return SEARCH_EXHAUSTED;

    uint8_t colour = p->cindy.untried;
    bool fresh = colour == COLOURS;
    while (colour--) {
        if (!cindy_move(p, colour))
            continue;
        if (!pruned || (fresh && colour == CINDY_RED) || cindy_can_win(p)) {
            p->cindy.winnable = pruned;
            return SEARCH_TRY;
        }
        cindy_back(p);
    }
    p->cindy.untried = 0;
    if (fresh && cindy_moves_left(p) == 0)
        return SEARCH_SOLVED;
    if (!cindy_back(p))
        return SEARCH_EXHAUSTED;
    p->cindy.untried = p->last.piece;
    return SEARCH_BACK;
}
