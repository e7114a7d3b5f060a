#include "tests/reference/random.h"
#include "tests/reference/reference.h"
#include <string.h>

/* Rewrites `before` as `after` where it occurs, and returns the gap's new cell, or else -1. */
static int rewrite(char *position, const char *before, const char *after)
{
    char *found = strstr(position, before);
    if (!found)
        return -1;
    memcpy(found, after, strlen(after));
    return strchr(position, '_') - position;
}

int reference_cindy_move(char *position, char colour)
{
    bool red = colour == 'R';
    int from = red ? rewrite(position, "R_", "_R") : rewrite(position, "_G", "G_");
    if (from >= 0)
        return from;
    return red ? rewrite(position, "RG_", "_GR") : rewrite(position, "_RG", "GR_");
}

bool reference_cindy_solved(const char *position)
{
    position += strspn(position, "G");
    return *position == '_' && !strchr(position, 'G');
}

static bool search(const char *position, reference_observer *observer, void *context)
{
    if (reference_cindy_solved(position))
        return observer(context, SEARCH_SOLVED, (struct move){0}, position);
    int gap = strchr(position, '_') - position;
    for (const char *colour = "GR"; *colour; colour++) {
        char next[POSITION_BYTES];
        int from = reference_cindy_move(strcpy(next, position), *colour);
        bool green = *colour == 'G';
        if (from >= 0 &&
            !(observer(context, SEARCH_TRY, (struct move){green, from, gap}, next) &&
              search(next, observer, context) &&
              observer(context, SEARCH_BACK, (struct move){green, gap, from}, position)))
            return false;
    }
    return true;
}

void reference_cindy_search(const char *position, reference_observer *observer, void *context)
{
    if (search(position, observer, context))
        observer(context, SEARCH_EXHAUSTED, (struct move){0}, position);
}

int reference_cindy_moves(const char *position)
{
    if (reference_cindy_solved(position))
        return 0;
    for (const char *colour = "GR"; *colour; colour++) {
        char next[POSITION_BYTES];
        if (reference_cindy_move(strcpy(next, position), *colour) < 0)
            continue;
        int moves = reference_cindy_moves(next);
        if (moves >= 0)
            return moves + 1;
    }
    return -1;
}

unsigned reference_cindy_winnable(unsigned reds, unsigned greens, unsigned moves, uint64_t *seed,
                                  char position[POSITION_BYTES])
{
    static const char *const undo[][2] = {
        {"_R", "R_"}, {"G_", "_G"}, {"_GR", "RG_"}, {"GR_", "_RG"}};
    memset(position, 'G', greens);
    position[greens] = '_';
    memset(position + greens + 1, 'R', reds);
    position[greens + 1 + reds] = '\0';

    for (unsigned made = 0; made < moves; made++) {
        /* Mostly jumps first: a walk that steps at random is stuck within a few moves. */
        unsigned first = random_below(seed, 16) ? 2 + random_below(seed, 2) : random_below(seed, 2);
        unsigned tried = 0;
        while (rewrite(position, undo[first ^ tried][0], undo[first ^ tried][1]) < 0)
            if (++tried == COUNT_OF(undo))
                return made;
    }
    return moves;
}
