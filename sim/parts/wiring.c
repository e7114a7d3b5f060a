#include "sim/parts/wiring.h"

struct wiring_place wiring_place(const struct wiring *wiring, uint16_t index)
{
    uint16_t line_length = wiring->by_columns ? wiring->height : wiring->width;
    uint16_t line = index / line_length;
    uint16_t along = index % line_length;
    if (wiring->serpentine && line % 2 == 1)
        along = line_length - 1 - along;

    struct wiring_place place = {wiring->by_columns ? line : along,
                                 wiring->by_columns ? along : line};
    if (wiring->corner == WIRING_TOP_RIGHT || wiring->corner == WIRING_BOTTOM_RIGHT)
        place.x = wiring->width - 1 - place.x;
    if (wiring->corner == WIRING_BOTTOM_LEFT || wiring->corner == WIRING_BOTTOM_RIGHT)
        place.y = wiring->height - 1 - place.y;
    return place;
}
