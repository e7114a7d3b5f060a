#include "firmware/console/console.h"

#include "firmware/console/command.h"
#include "firmware/console/line.h"
#include "firmware/console/listing.h"
#include "firmware/console/solving.h"
#include "firmware/display/oled.h"
#include "firmware/display/scene.h"
#include "firmware/exhibit/attract.h"
#include "firmware/exhibit/exhibit.h"
#include "firmware/exhibit/stage.h"
#include "firmware/games/game.h"
#include "firmware/games/notation.h"
#include "firmware/store/store.h"
#include "firmware/text/text.h"
#include "firmware/text/words.h"
#include "firmware/version.h"
#include "hal/clock.h"
#include "hal/serial.h"

enum {
    /* A line is begun only below this backlog. It keeps the port busy for 4 ms, and most lines then
     * fit in the queue; the longest wait 7 ms for room. */
    MOST_BACKLOG = 48,
    /* Long enough to take pasted lines faster than they come, even between long LED frames. */
    TIME_SLICE_MS = 3,
};

static bool answering, narrating;
static enum command command;
static uint8_t listing_line;

void console_start(void)
{
    text_print(TEXT("Benares " BENARES_VERSION "\n"));
    narrating = true;
}

static void narrate(void)
{
    /* The heading waits a moment, so that a script that types at once never sees one. */
    if (attract_news.new_demo && (scene.settled || attract_news.new_step)) {
        attract_news.new_demo = false;
        text_print(TEXT("# "));
        words_put(notation_act_names, stage_act);
        text_print_with(stage_act == ACT_TEMPLE ? TEXT("\n") : TEXT(" %\n"),
                        game_size(&game.puzzle));
    }
    /* `solve hanoi` has no last line to say that it is solved. */
    if (attract_news.new_step &&
        (game.puzzle.kind != PUZZLE_HANOI || attract_news.event == SEARCH_TRY)) {
        text_hold((const uint8_t *)&game.moves, sizeof game.moves);
        notation_put_step(&game.puzzle, attract_news.event);
    }
}

static NOINLINE void end_answer(void)
{
    answering = false;
    text_print(TEXT("ok\n"));
}

static NOINLINE void end_refusal(void)
{
    answering = false;
    text_put('\n');
}

static void refuse_line(enum line_state state)
{
    text_print(TEXT("error: "));
    text_print(state == LINE_NOT_TEXT   ? TEXT("not text; expected ASCII")
               : state == LINE_TOO_LONG ? TEXT("line too long; expected at most 160 bytes")
                                        : TEXT("bytes lost or garbled; send the line again"));
    end_refusal();
}

/* Returns false if the answer has to wait. */
static bool continue_answer(void)
{
    /* What these say depends on the OLED, and a script types before it has had time to answer. */
    if ((command_stages(command) || command == COMMAND_STATUS) && oled_is_being_sought()) {
        return false;
    }
    if (command == COMMAND_REFUSED || (command_stages(command) && !command_put_on_show(command))) {
        end_refusal();
    } else if (!(command_solves(command) && solving_continue(command)) &&
               !(command_lists(command) && listing_put(command, listing_line++))) {
        end_answer();
    }
    return true;
}

static void begin_answer(void)
{
    command = command_run();
    listing_line = 0;
    answering = true;
    if (command == COMMAND_WATCH) {
        narrating = attract_news.new_demo = true;
    }
    continue_answer();
}

/* Returns false if there was nothing to do. */
static bool take_turn(bool hurry)
{
    enum line_state state = line_poll();
    if (line_take_activity()) {
        narrating = false;
    }
    if (serial_backlog() > MOST_BACKLOG || (hurry && answering)) {
        return false;
    }
    if (state == LINE_CANCELLED ||
        (state == LINE_READY && words_find(TEXT("stop"), line_rest()) == 0)) {
        end_answer();
    } else if (answering) {
        return continue_answer();
    } else if (state == LINE_NONE) {
        return false;
    } else if (state == LINE_READY) {
        begin_answer();
    } else {
        refuse_line(state);
    }
    line_finish();
    return true;
}

bool console_poll(bool hurry)
{
    uint8_t lost = store_is_saving() ? 0 : serial_take_losses();
    if (lost != 0) {
        store_add(COUNTER_LOST_BYTES, lost);
    }
    if (narrating && exhibit_mode() == MODE_ATTRACT) {
        narrate();
    }
    attract_news.new_step = false;

    uint16_t slice_ends_ms = clock_ms() + TIME_SLICE_MS;
    while (take_turn(hurry)) {
        if (clock_reached(slice_ends_ms)) {
            return true;
        }
    }
    return false;
}
