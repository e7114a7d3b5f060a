#include "firmware/console/command.h"

#include "firmware/console/arguments.h"
#include "firmware/console/line.h"
#include "firmware/console/solving.h"
#include "firmware/display/oled.h"
#include "firmware/exhibit/exhibit.h"
#include "firmware/games/game.h"
#include "firmware/games/notation.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/store/settings.h"
#include "firmware/store/store.h"
#include "firmware/text/number.h"
#include "firmware/text/text.h"
#include <stddef.h>
#include <string.h>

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

static bool seek(struct puzzle *puzzle)
{
    const char *word = line_take_word();
    uint8_t *moves = text_hold(puzzle->hanoi.left, 0);
    const char *end = number_parse(word, moves);
    if (end == NULL || *end != '\0' || !hanoi_seek(puzzle, moves)) {
        arguments_refuse(TEXT("move"), word);
        text_hold(puzzle->hanoi.left, HANOI_COUNT_BYTES);
        text_print(TEXT("0-$"));
        return false;
    }
    return true;
}

static bool put_on_show(enum command command, const struct puzzle *puzzle)
{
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
    uint8_t act = choose_act(command);
    if (act == WORD_NONE) {
        return false;
    }
    if (act == ACT_TEMPLE) {
        if (!arguments_end()) {
            return false;
        }
        exhibit_show(NULL);
        return true;
    }
    struct puzzle *puzzle = &solving_puzzle;
    bool needs_size = command == COMMAND_SEEK || (command == COMMAND_TRACE && act == PUZZLE_HANOI);
    if (!arguments_read_puzzle(puzzle, act, !needs_size) ||
        (command == COMMAND_SEEK && !seek(puzzle)) || !arguments_end()) {
        return false;
    }
    if (command >= COMMAND_PLAY) {
        return put_on_show(command, puzzle);
    }
    solving_begin(command);
    return true;
}

static bool set(void)
{
    uint8_t row = arguments_choose(TEXT("setting"), settings_names());
    const char *value = line_take_word();
    if (row == WORD_NONE || !arguments_end()) {
        return false;
    }
    if (!settings_parse(row, value)) {
        arguments_refuse(TEXT("value"), value);
        settings_put_accepted(row);
        return false;
    }
    return true;
}

enum { REFUSED = 1, CHANGED = 2, OLED_CHANGED = 4, SIZES_CHANGED = 8 };

/* Returns those flags. Kept apart so that the copy is off the stack before they are acted on. */
static NOINLINE uint8_t change_settings(enum command command)
{
    const struct settings before = record.settings, *now = &record.settings;
    if (command == COMMAND_DEFAULTS) {
        settings_erase();
        settings_mend();
    } else if (!set()) {
        return REFUSED;
    }
    uint8_t changes = memcmp(now, &before, sizeof before) != 0 ? CHANGED : 0;
    if (now->oled != before.oled || now->flip != before.flip) {
        changes |= OLED_CHANGED;
    }
    if (now->leds_wide != before.leds_wide || now->leds_high != before.leds_high ||
        memcmp(now->act_size, before.act_size, sizeof before.act_size) != 0) {
        changes |= SIZES_CHANGED;
    }
    return changes;
}

static bool run_on_settings(enum command command)
{
    uint8_t changes = change_settings(command);
    if (changes & REFUSED) {
        return false;
    }
    /* A script that sets the same value over and over must not wear the EEPROM out. */
    if (changes & CHANGED) {
        store_save();
    }
    if (changes & OLED_CHANGED) {
        oled_restart();
    }
    exhibit_apply_settings(changes & SIZES_CHANGED);
    return true;
}

static bool clear(void)
{
    uint8_t what = arguments_choose(TEXT("word"), TEXT("counters|temple"));
    if (what == WORD_NONE || !arguments_end()) {
        return false;
    }
    if (what == 0) {
        memset(&record.counters, 0, sizeof record.counters);
    } else {
        memset(record.temple_moves, 0, sizeof record.temple_moves);
    }
    store_save();
    return true;
}

static bool run(enum command command)
{
    if (command <= COMMAND_SHOW) {
        return run_on_puzzle(command);
    }
    if (command == COMMAND_CLEAR) {
        return clear();
    }
    if (command != COMMAND_SET && !arguments_end()) {
        return false;
    }
    if (command == COMMAND_SET || command == COMMAND_DEFAULTS) {
        return run_on_settings(command);
    }
    if (command == COMMAND_TEST) {
        exhibit_test();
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
