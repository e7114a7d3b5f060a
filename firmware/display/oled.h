/* Finds an SSD1306 or SH1106 on the bus and keeps it showing oled_picture. No call takes more than
 * 5 ms. */
#pragma once
#include "firmware/store/record.h"
#include <stdbool.h>

/* Starts the next transfer if the bus is free. While `yield` is set it prepares no more, and
 * returns true once it has left the scratch area free. */
bool oled_poll(bool yield);

/* Looks for the panel afresh, as is needed when its settings change. */
void oled_restart(void);

/* Whether there is a panel to draw for. When one appears, `scene.changed` is set. */
bool oled_is_answering(void);

/* Whether it is too early to say if there is one, as in the first 130 ms after start-up. */
bool oled_is_being_sought(void);

/* The chip in use, or OLED_OFF if none answers. */
enum oled_chip oled_found(void);
