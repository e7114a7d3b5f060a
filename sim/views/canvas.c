#include "sim/views/canvas.h"

#include "sim/cli/die.h"
#include <math.h>
#include <stdlib.h>

struct canvas canvas_new(int width, int height, struct light ground)
{
    struct canvas canvas = {width, height, malloc(sizeof(struct light) * width * height)};
    if (!canvas.pixels)
        die_of_errno("picture");
    for (int i = 0; i < width * height; i++)
        canvas.pixels[i] = ground;
    return canvas;
}

static float clamped(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static void blend(struct canvas *canvas, int x, int y, float keep, float add, struct light colour)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return;
    struct light *pixel = &canvas->pixels[y * canvas->width + x];
    *pixel = (struct light){pixel->red * keep + colour.red * add,
                            pixel->green * keep + colour.green * add,
                            pixel->blue * keep + colour.blue * add};
}

/* How far the middle of pixel `at` lies outside the straight part of a side. */
static float into_corner(int at, int size, float radius)
{
    float beyond = fabsf(at + 0.5f - size / 2.0f) - (size / 2.0f - radius);
    return beyond > 0 ? beyond : 0;
}

void canvas_paint(struct canvas *canvas, struct box box, float radius, struct light colour)
{
    for (int y = 0; y < box.height; y++) {
        float dy = into_corner(y, box.height, radius);
        for (int x = 0; x < box.width; x++) {
            float dx = dy > 0 ? into_corner(x, box.width, radius) : 0;
            float cover = dx > 0 ? clamped(radius + 0.5f - sqrtf(dx * dx + dy * dy)) : 1;
            blend(canvas, box.x + x, box.y + y, 1 - cover, cover, colour);
        }
    }
}

void canvas_shine(struct canvas *canvas, struct box cell, struct light colour)
{
    float peak = fmaxf(colour.red, fmaxf(colour.green, colour.blue));
    /* In cells. To an eye a brighter lamp is also a larger one. */
    const float body_radius = 0.25f + 0.14f * peak, core_radius = 0.17f, halo_radius = 1.45f;
    int size = cell.width;
    for (int y = -size; peak > 0 && y < 2 * size; y++) {
        for (int x = -size; x < 2 * size; x++) {
            float dx = (x + 0.5f) / size - 0.5f, dy = (y + 0.5f) / size - 0.5f;
            float distance = sqrtf(dx * dx + dy * dy);
            float halo = clamped(1 - distance / halo_radius);
            halo *= halo * halo * halo * halo;
            float body = clamped((body_radius - distance) * size / 1.5f + 0.5f);
            float core = clamped(1 - distance / (2 * core_radius));
            blend(canvas, cell.x + x, cell.y + y, 1, body * 0.9f + (1 - body) * halo * 0.9f,
                  colour);
            blend(canvas, cell.x + x, cell.y + y, 1, core * core * peak * peak * 0.5f,
                  (struct light){1, 1, 1});
        }
    }
}

gdImagePtr canvas_finish(struct canvas *canvas)
{
    gdImagePtr image = gdImageCreateTrueColor(canvas->width, canvas->height);
    if (!image)
        die_of_errno("picture");
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            gdImageTrueColorPixel(image, x, y) =
                (int)look_to_rgb(canvas->pixels[y * canvas->width + x]);
    free(canvas->pixels);
    return image;
}
