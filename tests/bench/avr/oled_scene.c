/* The scene on which the OLED libraries were measured, drawn by the firmware's own OLED code: three
 * pegs, seven resting disks and a caption, while a 36x4 disk goes up, across and down by 2 pixels a
 * frame. The piezo sounds while the 89 frames run, back to back. */
#include "firmware/display/oled.h"
#include "firmware/display/oled_picture.h"
#include "firmware/store/store.h"
#include "hal/clock.h"
#include "hal/piezo.h"
#include "hal/system.h"

enum { RISE_FRAMES = 22, CROSSING_FRAMES = 45, PEG_PITCH = 45, FLOOR = 44, SETTLE_MS = 200 };

static void add(enum shape_kind kind, uint8_t x, uint8_t y, uint8_t width, uint8_t height)
{
    static struct sprite sprite;
    sprite.shape = (struct shape){kind, width, height};
    sprite.x = x;
    sprite.y = y;
    oled_picture_add(&sprite);
}

static void show(uint8_t x, uint8_t y)
{
    for (uint8_t peg = 0; peg < 3; peg++) {
        add(SHAPE_BLOCK, 17 + peg * PEG_PITCH, 8, 2, 40);
    }
    for (uint8_t disk = 0; disk < 7; disk++) {
        add(SHAPE_DISK, PEG_PITCH + 2 + 2 * disk, FLOOR - 5 * disk, 32 - 4 * disk, 4);
    }
    add(SHAPE_DISK, x, y, 36, 4);
    oled_picture_end_frame();
    while (!oled_poll(false)) {
        system_sleep();
    }
}

int main(void)
{
    system_start();
    store_start();
    struct text_capture caption;
    text_begin_capture(&caption);
    text_print(TEXT("Move 128 of 255"));
    oled_picture_take_text(ROW_HEADLINE, &caption);

    uint8_t x = 0, y = FLOOR;
    while (!clock_reached(SETTLE_MS)) {
        show(x, y);
    }
    piezo_sound(PIEZO_PITCH(20000));
    for (uint8_t frame = 0; frame < 2 * RISE_FRAMES + CROSSING_FRAMES; frame++) {
        if (frame < RISE_FRAMES) {
            y -= 2;
        } else if (frame < RISE_FRAMES + CROSSING_FRAMES) {
            x += 2;
        } else {
            y += 2;
        }
        show(x, y);
    }
    piezo_sound(PIEZO_SILENT);
    for (;;) {
        system_feed_watchdog();
    }
}
