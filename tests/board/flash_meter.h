/* Measures flashing as WCAG 2.3.1 defines it, for each pixel of a series of pictures.
 *
 * A flash is a rise and a fall, either of a tenth of full luminance, or of 20/320 in the red that
 * exceeds green and blue together. The rule spares changes between bright states; this does not. */
#pragma once
#include "tests/board/picture.h"

/* One more than the swings of three flashes. */
enum { FLASH_SWINGS_TOO_MANY = 7 };

struct flash_meter {
    /* The largest share of the pixels, in percent, that flashed over three times in one second and
     * did so together: the same way, within 100 ms. A piece that travels is not one large flash. */
    int worst_percent;

    bool started;
    struct flash_signal {
        float low, high; /* Since the last swing. */
        int direction;
        unsigned swings;
        uint64_t swung_at[FLASH_SWINGS_TOO_MANY];
    } signals[PICTURE_PIXELS][2];
};

/* The meter starts zeroed. */
void flash_meter_add(struct flash_meter *meter, const struct picture *picture, uint64_t now_us);
