#include "firmware/console/listing.h"

#include "firmware/display/oled.h"
#include "firmware/display/scene.h"
#include "firmware/exhibit/exhibit.h"
#include "firmware/exhibit/presses.h"
#include "firmware/exhibit/stage.h"
#include "firmware/games/game.h"
#include "firmware/games/notation.h"
#include "firmware/store/counters.h"
#include "firmware/store/settings.h"
#include "firmware/text/text.h"
#include "firmware/text/words.h"
#include "hal/system.h"

enum { STATUS_OF_GAME, STATUS_OF_HARDWARE, STATUS_OF_COUNTERS };

/* Several lines at once, so that they all tell of the same moment. */
static void put_game_status(void)
{
    text_print(TEXT("mode "));
    words_put(TEXT("attract|play|staff|asleep"), exhibit_mode());
    text_print(TEXT("\npuzzle "));
    words_put(notation_act_names, stage_act);
    text_print(TEXT("\nposition "));
    /* In play, a search for a hint may have queens on the board that the visitor has not. */
    uint8_t rows = exhibit_mode() == MODE_PLAY ? scene.filled : (uint8_t)game.puzzle.depth;
    if (game.puzzle.kind == PUZZLE_QUEENS && rows == 0) {
        text_put('-');
    }
    notation_put_position(&game.puzzle, rows);
    text_print_with(TEXT("\nmoves %"), game.moves);
}

static void put_hardware_status(void)
{
    text_print(TEXT("leds "));
    settings_put_value(0);
    text_print(TEXT("\noled "));
    words_put(TEXT("|ssd1306|sh1106|none"), oled_found());
    text_print_with(TEXT("\nstack %\nstuck"), system_stack_peak());
    bool none = true;
    for (enum button button = 0; button <= BUTTON_KEY; button++) {
        if (presses_is_faulty(button)) {
            text_put(' ');
            words_put(TEXT("a|b|c|hint|next|key"), button);
            none = false;
        }
    }
    if (none) {
        text_print(TEXT(" none"));
    }
}

static bool put_status(uint8_t line)
{
    if (line == STATUS_OF_GAME) {
        put_game_status();
    } else if (line == STATUS_OF_HARDWARE) {
        put_hardware_status();
    } else {
        counters_put(line - STATUS_OF_COUNTERS);
    }
    return line < STATUS_OF_COUNTERS + COUNTER_LINES - 1;
}

static bool put_setting(uint8_t row, bool as_help)
{
    text_print(TEXT("set "));
    words_put(settings_names(), row);
    text_put(' ');
    if (as_help) {
        settings_put_accepted(row);
        text_print(TEXT(": "));
        settings_put_help(row);
    } else {
        settings_put_value(row);
    }
    return row < SETTING_COUNT - 1;
}

static bool put_help(uint8_t line)
{
    const FLASH char *commands = TEXT("solve PUZZLE SIZE: a solution|"
                                      "trace PUZZLE SIZE: each call, or each try and take-back|"
                                      "moves PUZZLE SIZE: the length of a solution (hanoi, cindy)|"
                                      "count PUZZLE SIZE: how many solutions (cindy, queens)|"
                                      "seek hanoi SIZE MOVE: the position after that move|"
                                      "show PUZZLE SIZE, show temple: a demo on the displays|"
                                      "play PUZZLE SIZE: a game on the buttons|"
                                      "  PUZZLE is hanoi, cindy or queens|"
                                      "  SIZE is a number, or a position such as CBA or R_GRG|"
                                      "stop: end an answer, as Ctrl-C does|"
                                      "watch: narrate the demos|"
                                      "status, test, help: the state, the self-test, this list|"
                                      "clear counters, clear temple: start from zero|"
                                      "get, defaults: list the settings, or reset them");
    for (; *commands != '\0'; line--) {
        if (line == 0) {
            words_put(commands, 0);
            return true;
        }
        commands = words_from(commands, 1);
    }
    return put_setting(line, true);
}

bool listing_put(enum command command, uint8_t line)
{
    bool more = command == COMMAND_STATUS ? put_status(line)
                : command == COMMAND_GET  ? put_setting(line, false)
                                          : put_help(line);
    text_put('\n');
    return more;
}
