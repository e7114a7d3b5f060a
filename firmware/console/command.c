#include "firmware/console/command.h"

#include "firmware/console/arguments.h"
#include "firmware/console/changes.h"
#include "firmware/console/line.h"
#include "firmware/console/solving.h"
#include "firmware/exhibit/exhibit.h"
#include "firmware/games/game.h"
#include "firmware/games/notation.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/store/record.h"
#include "firmware/text/number.h"
#include "firmware/text/text.h"
#include <stddef.h>

#define TEMPLE ((enum puzzle_kind)ACT_TEMPLE)

/* Returns an enum puzzle_kind, ACT_TEMPLE or WORD_NONE. */
static uint8_t choose_act(enum command command)
{
    const FLASH char *accepted = command == COMMAND_SEEK    ? TEXT("hanoi")
                                 : command == COMMAND_MOVES ? TEXT("hanoi|cindy")
                                 : command == COMMAND_SHOW  ? notation_act_names
                                                            : TEXT("hanoi|cindy|queens");
    /* The list for `count` is the same without its first word. */
    uint8_t first = command == COMMAND_COUNT;
    uint8_t act = arguments_choose(TEXT("puzzle"), words_from(accepted, first));
    return act == WORD_NONE ? act : act + first;
}

/* Not inlined, so that the number is on the stack no longer than it must be. */
static NOINLINE bool seek(struct puzzle *puzzle)
{
    const char *word = line_take_word();
    uint8_t moves[NUMBER_MAX_BYTES];
    const char *end = number_parse(word, moves);
    if (end == NULL || *end != '\0' || !hanoi_seek(puzzle, moves)) {
        arguments_refuse(TEXT("move"), word);
        text_hold(puzzle->hanoi.left, HANOI_COUNT_BYTES);
        text_print(TEXT("0-$"));
        return false;
    }
    return true;
}

bool command_put_on_show(enum command command)
{
    const struct puzzle *puzzle = &solving_puzzle;
    if (puzzle->kind == TEMPLE) {
        exhibit_show(NULL);
        return true;
    }
    uint8_t largest = game_largest(puzzle->kind, true);
    if (game_size(puzzle) > largest) {
        text_print_with(TEXT("error: too big for the displays; the largest size is %"), largest);
        return false;
    }
    if (command == COMMAND_SHOW) {
        exhibit_show(puzzle);
    } else {
        exhibit_play(puzzle);
    }
    return true;
}

static bool run_on_puzzle(enum command command)
{
    struct puzzle *puzzle = &solving_puzzle;
    uint8_t act = choose_act(command);
    if (act == WORD_NONE) {
        return false;
    }
    if (act == ACT_TEMPLE) {
        if (!arguments_end()) {
            return false;
        }
        puzzle->kind = TEMPLE;
        return true;
    }
    bool needs_size = command == COMMAND_SEEK || (command == COMMAND_TRACE && act == PUZZLE_HANOI);
    if (!arguments_read_puzzle(puzzle, act, !needs_size) ||
        (command == COMMAND_SEEK && !seek(puzzle)) || !arguments_end()) {
        return false;
    }
    solving_begin(command);
    return true;
}

static bool run(enum command command)
{
    if (command_solves(command) || command_stages(command)) {
        return run_on_puzzle(command);
    }
    if (command == COMMAND_CLEAR) {
        return changes_clear();
    }
    if (command != COMMAND_SET && !arguments_end()) {
        return false;
    }
    if (command == COMMAND_SET || command == COMMAND_DEFAULTS) {
        return changes_run_on_settings(command);
    }
    if (command == COMMAND_TEST) {
        exhibit_test();
    } else if (command == COMMAND_WATCH && exhibit_mode() == MODE_ASLEEP) {
        exhibit_wake(false);
    }
    return true;
}

enum command command_run(void)
{
    uint8_t command =
        arguments_choose(TEXT("command"), TEXT("solve|trace|count|moves|seek|play|show|set|clear|"
                                               "status|get|help|defaults|test|watch|stop"));
    return command != WORD_NONE && run(command) ? command : COMMAND_REFUSED;
}
