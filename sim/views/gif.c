/* Each frame holds only the pixels that changed, with a palette of its own. So the file stays
 * small, and what stands still does not shimmer. */
#include "sim/views/gif.h"

#include "sim/cli/die.h"
#include "sim/views/picture.h"
#include <stdlib.h>
#include <string.h>

enum { US_PER_TICK = 10000, LONGEST_DELAY = 60000, COLOURS = 255 };

struct gif {
    const char *path;
    FILE *file;
    struct appearance appearance;
    gdImagePtr written, waiting; /* A frame waits until its duration is known. */
    int delay;
};

struct gif *gif_open(const char *path)
{
    struct gif *gif = calloc(1, sizeof *gif);
    if (!gif || !(gif->file = fopen(path, "wb")))
        die_of_errno(path);
    gif->path = strdup(path);
    return gif;
}

static bool is_new(const struct gif *gif, int x, int y)
{
    return !gif->written ||
           gdImageTrueColorPixel(gif->written, x, y) != gdImageTrueColorPixel(gif->waiting, x, y);
}

static gdRect changed_area(const struct gif *gif)
{
    int left = gdImageSX(gif->waiting), top = gdImageSY(gif->waiting), right = -1, bottom = -1;
    for (int y = 0; y < gdImageSY(gif->waiting); y++) {
        for (int x = 0; x < gdImageSX(gif->waiting); x++) {
            if (!is_new(gif, x, y))
                continue;
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y;
        }
    }
    return right < 0 ? (gdRect){0, 0, 1, 1}
                     : (gdRect){left, top, right - left + 1, bottom - top + 1};
}

static void write_waiting(struct gif *gif)
{
    gdRect area = changed_area(gif);
    gdImagePtr part = gdImageCrop(gif->waiting, &area);
    if (!part || !gdImageTrueColorToPalette(part, 0, COLOURS))
        die(EXIT_FAILURE, "%s: a frame could not be reduced to 256 colours", gif->path);
    if (!gif->written)
        gdImageGifAnimBegin(part, gif->file, 0, 0);

    int unchanged = gdImageColorAllocate(part, 0, 0, 0);
    gdImageColorTransparent(part, unchanged);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (!is_new(gif, area.x + x, area.y + y))
                gdImagePalettePixel(part, x, y) = (unsigned char)unchanged;
    gdImageGifAnimAdd(part, gif->file, 1, area.x, area.y, gif->delay, gdDisposalNone, NULL);
    gdImageDestroy(part);

    if (gif->written)
        gdImageDestroy(gif->written);
    gif->written = gif->waiting;
    gif->delay = 0;
}

void gif_add(struct gif *gif, const struct machine *machine)
{
    struct appearance now;
    picture_observe(machine, &now);
    if (!gif->waiting || gif->delay >= LONGEST_DELAY ||
        memcmp(&now, &gif->appearance, sizeof now) != 0) {
        if (gif->waiting)
            write_waiting(gif);
        gif->waiting = picture_draw(machine);
        gif->appearance = now;
    }
    gif->delay += GIF_FRAME_US / US_PER_TICK;
}

void gif_close(struct gif *gif)
{
    write_waiting(gif);
    gdImageDestroy(gif->written);
    gdImageGifAnimEnd(gif->file);
    if (ferror(gif->file) | fclose(gif->file))
        die_of_errno(gif->path);
    free((char *)gif->path);
    free(gif);
}
