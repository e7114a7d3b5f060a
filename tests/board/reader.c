#include "tests/board/reader.h"

#include <stdlib.h>
#include <string.h>

enum { PEGS = 3, MAX_DISKS_SEEN = 32 };

const char *const puzzle_names[] = {"hanoi", "cindy", "queens"};

static struct picture picture;

static int width_of(struct box box)
{
    return box.right - box.left + 1;
}

static int middle_of(struct box box)
{
    return (box.left + box.right) / 2;
}

/* One of `count` equal parts, side by side. */
static struct box part_of(struct box box, int part, int count)
{
    int left = box.left, width = width_of(box);
    box.left = left + width * part / count;
    box.right = left + width * (part + 1) / count - 1;
    return box;
}

static bool is_solid(int left, int top, int width, int height)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            if (!picture_lit(&picture, x, y))
                return false;
    return true;
}

/* Hanoi */

struct disk {
    int look, peg;
    int level; /* Grows from the base of the peg: upward, or along a strip. */
};

static struct disk disk_in(struct box box, int look)
{
    int peg = middle_of(box) * PEGS / picture.width;
    int level = picture.height == 1 ? box.left - picture.width / PEGS * peg : -box.top;
    return (struct disk){look, peg, level};
}

static int find_coloured_disks(struct disk *disks)
{
    int count = 0;
    for (int i = 0; i < picture.width * picture.height && count < MAX_DISKS_SEEN; i++) {
        int hue = picture_hue(&picture, i % picture.width, i / picture.width);
        bool is_new = hue >= 0;
        for (int disk = 0; disk < count; disk++)
            is_new &= !hues_match(hue, disks[disk].look);
        if (is_new)
            disks[count++] = disk_in(picture_find(&picture, hue), hue);
    }
    return count;
}

/* A disk is a slab: wider than a rod, and thicker than a stand or a letter's stroke. */
static int find_slabs(struct disk *disks)
{
    enum { WIDTH = 5, HEIGHT = 3 };
    int count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width && count < MAX_DISKS_SEEN; x++) {
            struct box slab = {.left = x, .top = y};
            bool is_top = true;
            for (; is_solid(x, y, WIDTH, HEIGHT); x++) {
                slab.right = x + WIDTH - 1;
                is_top &= !is_solid(x, y - 1, WIDTH, HEIGHT);
            }
            if (slab.right != 0 && is_top)
                disks[count++] = disk_in(slab, width_of(slab));
        }
    }
    return count;
}

static int by_level(const void *a, const void *b)
{
    return ((const struct disk *)a)->level - ((const struct disk *)b)->level;
}

static int find_disks(const struct reader *reader, struct disk *disks)
{
    int count = reader->display == ON_OLED ? find_slabs(disks) : find_coloured_disks(disks);
    qsort(disks, (size_t)count, sizeof *disks, by_level);
    return count;
}

static bool study_hanoi(struct reader *reader)
{
    struct disk disks[MAX_DISKS_SEEN];
    if (find_disks(reader, disks) != reader->size)
        return false;
    for (int i = 0; i < reader->size; i++) {
        reader->disk_looks[i] = disks[i].look;
        reader->levels[i] = disks[i].level;
        if (reader->display == ON_OLED && i > 0 && disks[i].look >= disks[i - 1].look)
            return false;
    }
    return true;
}

static void read_hanoi(const struct reader *reader, char *position)
{
    struct disk disks[MAX_DISKS_SEEN];
    int count = find_disks(reader, disks), heights[PEGS] = {0};
    for (int i = 0; i < reader->size; i++) {
        position[i] = '?';
        for (const struct disk *disk = disks; disk < disks + count; disk++) {
            int look = reader->disk_looks[i];
            if (reader->display == ON_OLED ? disk->look != look : !hues_match(disk->look, look))
                continue;
            if (disk->level == reader->levels[heights[disk->peg]])
                position[i] = (char)('A' + disk->peg);
            else if (disk->level > reader->levels[reader->size - 1])
                position[i] = (char)('a' + disk->peg);
        }
        if (position[i] >= 'A' && position[i] <= 'C')
            heights[position[i] - 'A']++;
    }
}

/* Cindy */

static bool is_in_marble(const struct reader *reader, int x, int y)
{
    enum { FOOTER_TOP = OLED_HEIGHT - 8 };
    if (reader->display == ON_LEDS)
        return picture_hue(&picture, x, y) >= 0;
    return y >= OLED_YELLOW_ROWS && y < FOOTER_TOP && is_solid(x, y, 1, 2);
}

static bool study_cindy(struct reader *reader)
{
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (is_in_marble(reader, x, y))
                box_add(&reader->rows[0], x, y);
    return reader->rows[0].pixels != 0;
}

/* Red is a ring and green a ball. */
static char marble_by_shape(struct box place)
{
    int x = middle_of(place);
    bool top = picture_lit(&picture, x, place.top) || picture_lit(&picture, x, place.top + 2);
    bool bottom =
        picture_lit(&picture, x, place.bottom) || picture_lit(&picture, x, place.bottom - 2);
    if (picture_lit(&picture, x, (place.top + place.bottom) / 2))
        return top && bottom ? 'G' : '?';
    return "_?R"[top + bottom];
}

/* The colour of the most columns, if they are a quarter of the place. */
static char marble_by_colour(struct box place)
{
    static const int hues[] = {HUE_RED, HUE_GREEN, HUE_VIOLET};
    char marble = '_';
    int most = (width_of(place) - 1) / 4;
    for (int i = 0; i < 3; i++) {
        int columns = 0;
        for (int x = place.left; x <= place.right; x++) {
            bool has_hue = false;
            for (int y = place.top; y <= place.bottom; y++)
                has_hue |= hues_match(picture_hue(&picture, x, y), hues[i]);
            columns += has_hue;
        }
        if (columns > most) {
            most = columns;
            marble = "RG<"[i];
        }
    }
    return marble;
}

static void read_cindy(const struct reader *reader, char *position)
{
    int places = 2 * reader->size + 1;
    for (int i = 0; i < places; i++) {
        struct box place = part_of(reader->rows[0], i, places);
        position[i] = reader->display == ON_OLED ? marble_by_shape(place) : marble_by_colour(place);
    }
}

/* Queens */

/* On the OLED a light square is a screen of single dots. */
static bool is_in_board(const struct reader *reader, int x, int y)
{
    if (reader->display == ON_LEDS)
        return picture_lit(&picture, x, y);
    int near = 0, further = 0;
    for (int dy = -2; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            *(dx % 2 || dy % 2 ? &near : &further) += picture_lit(&picture, x + dx, y + dy);
    return picture_lit(&picture, x, y) && near == 0 && further >= 4;
}

/* Each row begins with a green marker, as long as a square. */
static bool study_queens_on_strip(struct reader *reader)
{
    int rows = 0;
    for (int x = 0; x < picture.width && rows < reader->size; x++) {
        int length = 0;
        for (; x < picture.width && picture.pixels[x].green > picture.pixels[x].red; x++)
            length++;
        if (length != 0)
            reader->rows[rows++] = (struct box){x, 0, x + length * reader->size - 1, 0, 1};
    }
    return rows == reader->size;
}

static bool study_queens(struct reader *reader)
{
    if (picture.height == 1)
        return study_queens_on_strip(reader);
    struct box all = {0};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (is_in_board(reader, x, y))
                box_add(&all, x, y);
    int height = all.bottom - all.top + 1;
    for (int row = 0; row < reader->size; row++) {
        reader->rows[row] = all;
        reader->rows[row].top = all.top + height * row / reader->size;
        reader->rows[row].bottom = all.top + height * (row + 1) / reader->size - 1;
    }
    return height >= reader->size;
}

static bool holds_queen(const struct reader *reader, struct box square)
{
    int x = middle_of(square), y = (square.top + square.bottom + 1) / 2;
    return reader->display == ON_OLED ? is_solid(x, y, 2, 2)
                                      : hues_match(picture_hue(&picture, x, y), HUE_YELLOW);
}

static void read_queens(const struct reader *reader, char *position)
{
    for (int row = 0; row < reader->size; row++) {
        for (int column = 0; column < reader->size; column++)
            if (holds_queen(reader, part_of(reader->rows[row], column, reader->size)))
                position[row] = position[row] ? '?' : (char)('a' + column);
        for (int above = 0; above < row && position[row]; above++)
            position[above] = position[above] ? position[above] : '?';
    }
}

/* All three */

struct reader reader_study(enum display display, enum puzzle_kind kind, int size)
{
    struct reader reader = {.display = display, .kind = kind, .size = size};
    tell("show %s %d", puzzle_names[kind], size);
    run(MS(200));
    picture_take(&picture, display);
    bool understood = kind == PUZZLE_HANOI   ? study_hanoi(&reader)
                      : kind == PUZZLE_CINDY ? study_cindy(&reader)
                                             : study_queens(&reader);
    if (!understood)
        picture_print(&picture);
    expect(understood, "that is not the start of %s %d", puzzle_names[kind], size);
    return reader;
}

const char *reader_read(const struct reader *reader)
{
    static char position[POSITION_BYTES];
    memset(position, 0, sizeof position);
    picture_take(&picture, reader->display);
    if (reader->kind == PUZZLE_HANOI)
        read_hanoi(reader, position);
    else if (reader->kind == PUZZLE_CINDY)
        read_cindy(reader, position);
    else
        read_queens(reader, position);
    return position;
}

/* One hidden place follows from the others. */
static bool agrees(const char *seen, const char *position)
{
    for (int hidden = 0; *position; seen++, position++)
        if (*seen != *position && (*seen != '<' || ++hidden > 1))
            return false;
    return *seen == '\0';
}

void expect_position(const struct reader *reader, const char *position, uint64_t within_us)
{
    enum { LOOKS = 3, LOOK_MS = 10 };
    uint64_t deadline = machine_us(machine) + within_us;
    for (int seen = 0;; run(MS(LOOK_MS))) {
        seen = agrees(reader_read(reader), position) ? seen + 1 : 0;
        if (seen == LOOKS)
            return;
        if (seen == 0 && machine_us(machine) >= deadline)
            break;
    }
    picture_print(&picture);
    expect(false, "that reads as \"%s\", not \"%s\"", reader_read(reader), position);
}

static int place_of(const struct reader *reader, struct box box)
{
    if (reader->kind == PUZZLE_HANOI)
        return disk_in(box, 0).peg;
    const struct box *row = reader->rows;
    while (picture.height == 1 && reader->kind == PUZZLE_QUEENS && middle_of(box) > row->right &&
           row < reader->rows + reader->size - 1)
        row++;
    int places = reader->kind == PUZZLE_CINDY ? 2 * reader->size + 1 : reader->size;
    return (middle_of(box) - row->left) * places / width_of(*row);
}

int reader_await_hue(const struct reader *reader, int hue)
{
    for (int look = 0; look < 50; look++, run(MS(20))) {
        picture_take(&picture, ON_LEDS);
        struct box box = picture_find(&picture, hue);
        if (box.pixels != 0)
            return place_of(reader, box);
    }
    return -1;
}
