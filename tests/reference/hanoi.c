#include "tests/reference/reference.h"
#include <stdlib.h>
#include <string.h>

struct solver {
    char position[POSITION_BYTES];
    size_t disks;
    reference_observer *observer;
    void *context;
};

static char third_peg(char one, char other)
{
    return 'A' + 'B' + 'C' - one - other;
}

/* Brings the `count` smallest disks to one peg. False if the observer has had enough. */
static bool gather(struct solver *s, unsigned count, char to)
{
    if (count == 0)
        return true;
    char *largest = &s->position[s->disks - count];
    if (*largest != to) {
        if (!gather(s, count - 1, third_peg(*largest, to)))
            return false;
        struct move move = {count - 1, *largest - 'A', to - 'A'};
        *largest = to;
        if (!s->observer(s->context, SEARCH_TRY, move, s->position))
            return false;
    }
    return gather(s, count - 1, to);
}

void reference_hanoi_solve(const char *position, reference_observer *observer, void *context)
{
    struct solver s = {.disks = strlen(position), .observer = observer, .context = context};
    strcpy(s.position, position);
    if (gather(&s, s.disks, 'B'))
        observer(context, SEARCH_SOLVED, (struct move){0}, s.position);
}

static uint64_t tower_moves(unsigned disks)
{
    return disks ? 2 * tower_moves(disks - 1) + 1 : 0;
}

static uint64_t moves_to(const char *position, char to)
{
    if (!*position)
        return 0;
    if (*position == to)
        return moves_to(position + 1, to);
    return moves_to(position + 1, third_peg(*position, to)) + 1 + tower_moves(strlen(position + 1));
}

uint64_t reference_hanoi_moves(const char *position)
{
    return moves_to(position, 'B');
}

static void seek(unsigned disks, uint64_t moves, char from, char to, char *position)
{
    if (disks == 0) {
        *position = '\0';
    } else if (moves <= tower_moves(disks - 1)) {
        *position = from;
        seek(disks - 1, moves, from, third_peg(from, to), position + 1);
    } else {
        *position = to;
        seek(disks - 1, moves - tower_moves(disks - 1) - 1, third_peg(from, to), to, position + 1);
    }
}

void reference_hanoi_seek(unsigned disks, uint64_t moves, char position[POSITION_BYTES])
{
    seek(disks, moves, 'A', 'B', position);
}

bool reference_hanoi_move(char *position, unsigned from, unsigned to)
{
    char *disk = strrchr(position, 'A' + from);
    if (!disk || strchr(disk, 'A' + to))
        return false;
    *disk = 'A' + to;
    return true;
}

void reference_hanoi_position(unsigned disks, unsigned number, char position[POSITION_BYTES])
{
    position[disks] = '\0';
    for (; disks; number /= 3)
        position[--disks] = 'A' + number % 3;
}

static unsigned number_of(const char *position)
{
    unsigned number = 0;
    while (*position)
        number = 3 * number + (*position++ - 'A');
    return number;
}

unsigned *reference_hanoi_distances(unsigned disks)
{
    char position[POSITION_BYTES] = "";
    unsigned count = number_of(memset(position, 'C', disks)) + 1;
    unsigned goal = number_of(memset(position, 'B', disks));
    unsigned *distance = calloc(count, sizeof *distance);
    unsigned *queue = calloc(count, sizeof *queue);
    unsigned queued = 0;

    queue[queued++] = goal;
    for (unsigned done = 0; done < queued; done++) {
        for (unsigned pegs = 0; pegs < 9; pegs++) {
            reference_hanoi_position(disks, queue[done], position);
            if (!reference_hanoi_move(position, pegs / 3, pegs % 3))
                continue;
            unsigned reached = number_of(position);
            if (reached != goal && distance[reached] == 0) {
                distance[reached] = distance[queue[done]] + 1;
                queue[queued++] = reached;
            }
        }
    }
    free(queue);
    return distance;
}
