#include "tests/host/referee.h"

#include "firmware/display/scene.h"
#include "firmware/games/game.h"
#include "tests/host/expected.h"
#include "tests/host/rig.h"

static char before[POSITION_BYTES];
static enum scene_style style_before;

static bool is_puzzle(void)
{
    return scene.style != SCENE_BLANK && scene.effect != EFFECT_WIRING;
}

const char *position_on_show(void)
{
    static char text[POSITION_BYTES];
    unsigned length = !is_puzzle() ? 0 : scene.style == SCENE_GRID ? scene.filled : scene.size;
    for (unsigned i = 0; i < length; i++) {
        text[i] = scene.style == SCENE_PEGS  ? "ABC"[scene.cell[length - 1 - i]]
                  : scene.style == SCENE_ROW ? "RG_"[scene.cell[i]]
                                             : 'a' + scene.cell[i];
    }
    text[length] = '\0';
    return text;
}

bool win_on_show(void)
{
    return scene.effect == EFFECT_WIN || scene.effect == EFFECT_PERFECT_WIN;
}

void referee_begin(void)
{
    strcpy(before, position_on_show());
    style_before = scene.style;
}

static bool adds_a_safe_queen(const char *fewer, const char *more)
{
    size_t rows = strlen(fewer);
    return strlen(more) == rows + 1 && starts_with(more, fewer) && more[rows] - 'a' < scene.size &&
           reference_queens_attacker(fewer, more[rows] - 'a') < 0;
}

static bool is_one_step(const char *now)
{
    if (scene.style != style_before) {
        return false;
    }
    return scene.style == SCENE_PEGS ? is_hanoi_move(before, now)
           : scene.style == SCENE_ROW
               ? is_cindy_move(before, now) || is_cindy_move(now, before)
               : adds_a_safe_queen(before, now) || adds_a_safe_queen(now, before);
}

static bool is_new_game(const char *now)
{
    const char *start = scene.style == SCENE_PEGS  ? hanoi_start(scene.size)
                        : scene.style == SCENE_ROW ? cindy_start(scene.size / 2)
                                                   : "";
    return game.moves == 0 && (scene.effect == EFFECT_TALLY || strcmp(now, start) == 0);
}

static bool is_solved(const char *now)
{
    return scene.style == SCENE_PEGS  ? strspn(now, "B") == scene.size
           : scene.style == SCENE_ROW ? reference_cindy_solved(now)
                                      : strlen(now) == scene.size;
}

bool referee_turn(void)
{
    turn();
    const char *now = position_on_show();
    EXPECT(!win_on_show() || is_solved(now), "%s is shown as won", now);
    bool changed = strcmp(now, before) != 0;
    EXPECT(!changed || !is_puzzle() || is_one_step(now) || is_new_game(now), "%s became %s", before,
           now);
    referee_begin();
    return changed;
}

void referee_run_ms(unsigned ms)
{
    for (uint64_t end = fake.now_us + ms * 1000ull; fake.now_us < end;) {
        referee_turn();
    }
}

void expect_a_temple_move_each_second(void)
{
    turn();
    uint64_t asked_at = fake.now_us / 1000000, moves = status_number("temple");
    assert_in_range(moves, asked_at, fake.now_us / 1000000);
}

void choose_column(unsigned column)
{
    for (unsigned presses = 0; scene.cursor != column; presses++) {
        EXPECT(presses < scene.size, "the cursor does not reach column %u", column);
        press(scene.cursor < column ? BUTTON_C : BUTTON_A);
    }
    press(BUTTON_B);
}
