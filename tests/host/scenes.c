#include "tests/host/scenes.h"

#include "tests/host/rig.h"

enum { MOST_CELLS = 64, RAINBOW_DISKS = 7 };

static uint8_t cells[MOST_CELLS];
static struct picture with, without;

bool next_kind(struct kind *kind)
{
    static const unsigned largest[] = {[SCENE_PEGS] = 64, [SCENE_ROW] = 63, [SCENE_GRID] = 16};
    if (++kind->size > largest[kind->style]) {
        *kind = (struct kind){kind->style + 1, 1};
    }
    return kind->style <= SCENE_GRID;
}

void stage_still(enum scene_style style, unsigned size, uint64_t *seed)
{
    scene_begin(style, size, cells);
    unsigned kinds = style == SCENE_PEGS ? SCENE_PEG_COUNT : style == SCENE_ROW ? 2 : size;
    bool all_alike = style == SCENE_PEGS && random_below(seed, 3) == 0;
    for (unsigned i = 0; i < size; i++) {
        cells[i] = all_alike && i != 0 ? cells[0] : random_below(seed, kinds);
    }
    scene.focus = scene.view_focus = random_below(seed, size);
    if (style == SCENE_ROW) {
        cells[scene.focus] = MARBLE_NONE;
    } else if (style == SCENE_GRID) {
        scene.filled = scene.view_row = size;
    }
}

static void add_mover(uint64_t *seed)
{
    uint8_t piece = random_below(seed, scene.size), gap = scene.focus;
    if (scene.style == SCENE_PEGS) {
        unsigned lifted = random_below(seed, 3);
        uint8_t from = lifted == 1 ? cells[piece] : random_below(seed, SCENE_PEG_COUNT);
        scene_move(piece, from | (lifted == 2 ? SCENE_LIFTED : 0),
                   cells[piece] | (lifted == 1 ? SCENE_LIFTED : 0), 100);
    } else if (scene.style == SCENE_ROW) {
        uint8_t to = gap + random_below(seed, 5) - 2;
        if (to == gap || to >= scene.size) {
            return;
        }
        scene_move(cells[to], gap, to, 100);
        scene.taking_back = random_below(seed, 2);
    } else if (scene.filled != 0 && (scene.filled == scene.size || random_below(seed, 2))) {
        scene_move(scene.filled - 1, SCENE_NONE, cells[scene.filled - 1], 100);
    } else {
        scene_move(scene.filled, cells[scene.filled], SCENE_NONE, 100);
        scene.taking_back = true;
    }
    scene.progress = random_below(seed, 256);
}

void stage_busy(enum scene_style style, unsigned size, uint64_t *seed)
{
    stage_still(style, size, seed);
    unsigned pieces = size;
    if (style == SCENE_GRID) {
        pieces = scene.filled = scene.view_row = random_below(seed, size + 1);
        scene.cursor = pieces < size && random_below(seed, 2) ? scene.focus : SCENE_NONE;
    }
    if (random_below(seed, 4) != 0) {
        add_mover(seed);
    }
    scene_mark(random_below(seed, 4), random_below(seed, style == SCENE_PEGS ? 3 : size));
    if (scene.mark == MARK_REFUSED && pieces != 0) {
        scene.blamed = random_below(seed, pieces);
    }
    scene.blink = random_below(seed, 2) ? SCENE_BLINK_OFF : 0;
    scene.beat = random_below(seed, 256);
    scene.countdown = random_below(seed, 2) ? random_below(seed, SCENE_COUNTDOWN_MAX + 1) : 0;
    scene.effect = random_below(seed, 2) ? EFFECT_NONE : random_below(seed, EFFECT_PERFECT_WIN + 1);
    if (style == SCENE_PEGS && size == MOST_CELLS) {
        scene.effect = EFFECT_TALLY;
    }
}

/* The box around the pixels that differ, and the colour of the first. */
struct footprint {
    int left, right, top, bottom;
    unsigned area;
    uint32_t colour;
};

static struct footprint difference(void)
{
    struct footprint print = {.left = with.width, .top = with.height};
    for (int y = 0, i = 0; y < (int)with.height; y++) {
        for (int x = 0; x < (int)with.width; x++, i++) {
            if (with.pixels[i] != without.pixels[i]) {
                print.left = x < print.left ? x : print.left;
                print.right = x > print.right ? x : print.right;
                print.top = y < print.top ? y : print.top;
                print.bottom = y;
                print.colour = print.area++ == 0 ? with.pixels[i] : print.colour;
            }
        }
    }
    return print;
}

static struct footprint find_piece(camera *take, unsigned piece)
{
    scene.blamed = piece;
    scene.mark_at = cells[piece];
    scene.blink = 0;
    take(&with);
    scene.blink = SCENE_BLINK_OFF;
    take(&without);
    return difference();
}

static bool is_left_of(const struct footprint *one, const struct footprint *other)
{
    return one->right < other->left;
}

/* `earlier` is the smaller disk, the place further left or the row higher up. */
static bool are_arranged(const struct footprint *prints, unsigned earlier, unsigned later)
{
    const struct footprint *one = &prints[earlier], *other = &prints[later];
    bool is_above = one->bottom < other->top;
    bool look_different = one->colour != other->colour || one->area != other->area;
    if (scene.style == SCENE_ROW) {
        return is_left_of(one, other) &&
               (cells[earlier] == cells[later] ? one->colour == other->colour : look_different);
    }
    if (scene.style == SCENE_PEGS) {
        /* On a strip a tower grows to the right. */
        return (look_different || later - earlier >= RAINBOW_DISKS) &&
               (cells[earlier] == cells[later]  ? is_above || is_left_of(other, one)
                : cells[earlier] < cells[later] ? is_left_of(one, other)
                                                : is_left_of(other, one));
    }
    if (!is_above) {
        return is_left_of(one, other); /* On a strip the rows lie end to end. */
    }
    return is_left_of(one, other) == (cells[earlier] < cells[later]) &&
           is_left_of(other, one) == (cells[earlier] > cells[later]);
}

static bool is_gap(unsigned cell)
{
    return scene.style == SCENE_ROW && cells[cell] == MARBLE_NONE;
}

static const char *describe(const char *name)
{
    return format("%s, %s of %u", name, (const char *[]){"pegs", "row", "grid"}[scene.style],
                  scene.size);
}

void expect_pieces_legible(camera *take, const char *name)
{
    struct footprint prints[MOST_CELLS];
    for (unsigned piece = 0; piece < scene.size; piece++) {
        if (is_gap(piece)) {
            continue;
        }
        prints[piece] = find_piece(take, piece);
        EXPECT(prints[piece].area != 0, "%s: piece %u cannot be seen", describe(name), piece);
        for (unsigned earlier = 0; earlier < piece; earlier++) {
            EXPECT(is_gap(earlier) || are_arranged(prints, earlier, piece),
                   "%s: pieces %u and %u are out of place or look wrong", describe(name), earlier,
                   piece);
        }
    }
    scene.blamed = SCENE_NONE;
}

/* A row's refusal is marked at its gap, and the way back on a grid needs a piece to take back. */
static bool can_be_marked(enum scene_mark mark, unsigned at)
{
    return scene.style == SCENE_ROW    ? mark != MARK_REFUSED || is_gap(at)
           : scene.style == SCENE_GRID ? mark != MARK_BACK || scene.filled != 0
                                       : true;
}

void expect_marks_visible(camera *take, const char *name)
{
    bool is_grid = scene.style == SCENE_GRID;
    scene.filled -= is_grid;
    scene_mark(MARK_NONE, 0);
    take(&without);
    unsigned places = scene.style == SCENE_PEGS ? SCENE_PEG_COUNT : scene.size;
    for (unsigned at = 0; at < places; at++) {
        for (enum scene_mark mark = MARK_HINT; mark <= MARK_REFUSED; mark++) {
            scene_mark(mark, at);
            take(&with);
            EXPECT(!same_picture(&with, &without) || !can_be_marked(mark, at),
                   "%s: mark %d at %u cannot be seen", describe(name), mark, at);
        }
        scene_mark(MARK_NONE, 0);
        if (is_grid) {
            scene.cursor = at;
            take(&with);
            EXPECT(!same_picture(&with, &without), "%s: no cursor at %u", describe(name), at);
            scene.cursor = SCENE_NONE;
        }
    }
    scene.filled += is_grid;
}
