#include "tests/soak/soak.h"

#include <stdlib.h>
#include <string.h>

struct game {
    enum puzzle_kind kind;
    char position[POSITION_BYTES];
    uint64_t moves, wins;
    bool in_play;
};

static struct game look_at_game(void)
{
    struct answer now = keep_answer("status");
    struct game game = {.in_play = strcmp(field(&now, "mode"), "play") == 0};
    for (enum puzzle_kind kind = PUZZLE_HANOI; kind <= PUZZLE_QUEENS; kind++)
        if (strcmp(field(&now, "puzzle"), puzzle_names[kind]) == 0)
            game.kind = kind;
    game.moves = number_field(&now, "moves");
    game.wins = number_field(&now, "hanoi-won") + number_field(&now, "cindy-won") +
                number_field(&now, "queens-won");
    const char *text = field(&now, "position");
    if (game.kind != PUZZLE_QUEENS) {
        strncpy(game.position, text, sizeof game.position - 1);
        return game;
    }
    char *end, *row = game.position;
    for (long column; (column = strtol(text, &end, 10)) > 0; text = end)
        *row++ = (char)('a' + column - 1);
    return game;
}

static bool is_one_move_on(enum puzzle_kind kind, const char *before, const char *after)
{
    size_t rows = strlen(before);
    if (kind == PUZZLE_QUEENS)
        return strlen(after) == rows + 1 && strncmp(before, after, rows) == 0 &&
               reference_queens_attacker(before, (unsigned)(after[rows] - 'a')) < 0;
    for (unsigned move = 0; move < 9; move++) {
        char tried[POSITION_BYTES];
        strcpy(tried, before);
        bool legal = kind == PUZZLE_HANOI ? reference_hanoi_move(tried, move / 3, move % 3)
                                          : reference_cindy_move(tried, "RG"[move % 2]) >= 0;
        if (legal && strcmp(tried, after) == 0)
            return true;
    }
    return false;
}

static bool is_solved(const struct game *game, size_t size)
{
    return game->kind == PUZZLE_HANOI   ? strspn(game->position, "B") == size
           : game->kind == PUZZLE_CINDY ? reference_cindy_solved(game->position)
                                        : strlen(game->position) == size;
}

static void press_like_a_child(enum contact button)
{
    machine_set_contact(machine, button, true, MS(chance(11)));
    run(MS(60 + chance(150)));
    machine_set_contact(machine, button, false, MS(chance(11)));
    run(MS(40 + chance(chance(4) == 0 ? 1500 : 200)));
    ledger.presses++;
}

static void play_by_the_rules(enum puzzle_kind kind, unsigned size)
{
    tell("play %s %u", puzzle_names[kind], size);
    struct game before = look_at_game();
    for (unsigned presses = 5 + chance(60); presses != 0; presses--) {
        press_like_a_child(chance(8) == 0 ? CONTACT_HINT : chance(3));
        struct game after = look_at_game();
        bool moved = strcmp(before.position, after.position) != 0;
        expect(after.in_play && after.kind == kind, "the game has gone");
        expect(!moved || is_one_move_on(kind, before.position, after.position) ||
                   is_one_move_on(kind, after.position, before.position),
               "no move leads from %s to %s", before.position, after.position);
        assert_int_equal(after.moves, before.moves + moved);
        assert_int_equal(after.wins, before.wins + is_solved(&after, size));
        ledger.moves += moved;
        if (after.wins != before.wins) {
            ledger.wins++;
            return;
        }
        before = after;
    }
}

void visit(void)
{
    static const unsigned least[] = {1, 1, 4};
    enum puzzle_kind kind = (enum puzzle_kind)chance(3);
    play_by_the_rules(kind, least[kind] + chance(3));
    /* Then anything at all, with holds and chords. */
    for (unsigned touches = chance(20); touches != 0; touches--) {
        machine_pulse_contact(machine, chance(CONTACT_KEY), MS(1 + chance(chance(6) ? 200 : 3000)));
        run(MS(chance(400)));
    }
    run(SECONDS(4));
}

void check_displays(bool oled_too)
{
    enum { DISKS = 4 };
    for (enum display display = ON_LEDS; display <= (oled_too ? ON_OLED : ON_LEDS); display++) {
        char position[POSITION_BYTES];
        struct reader reader = reader_study(display, PUZZLE_HANOI, DISKS);
        reference_hanoi_position(DISKS, chance(81), position);
        tell("show hanoi %s", position);
        expect_position(&reader, position, MS(300));
    }
}
