#include "tests/board/flash_meter.h"

enum { TOGETHER_MS = 100 };

/* Returns 1 or -1 if it has just risen or fallen for the seventh time in a second, or else 0. */
static int follow(struct flash_signal *signal, float level, float threshold, uint64_t now_us)
{
    signal->low = level < signal->low ? level : signal->low;
    signal->high = level > signal->high ? level : signal->high;
    int direction = signal->direction <= 0 && level - signal->low >= threshold    ? 1
                    : signal->direction >= 0 && signal->high - level >= threshold ? -1
                                                                                  : 0;
    if (direction != 0) {
        signal->direction = direction;
        signal->low = signal->high = level;
        signal->swung_at[signal->swings++ % FLASH_SWINGS_TOO_MANY] = now_us;
    }
    if (signal->swings < FLASH_SWINGS_TOO_MANY)
        return 0;
    uint64_t first = signal->swung_at[signal->swings % FLASH_SWINGS_TOO_MANY];
    uint64_t last = signal->swung_at[(signal->swings - 1) % FLASH_SWINGS_TOO_MANY];
    return last - first < SECONDS(1) && now_us - last < MS(TOGETHER_MS) ? signal->direction : 0;
}

void flash_meter_add(struct flash_meter *meter, const struct picture *picture, uint64_t now_us)
{
    static const float thresholds[2] = {0.1f, 20.0f / 320};
    int pixels = picture->width * picture->height, rising = 0, falling = 0;
    for (int i = 0; i < pixels; i++) {
        struct light light = picture->pixels[i];
        int excess_red = light.red - light.green - light.blue;
        float levels[2] = {
            (0.2126f * light.red + 0.7152f * light.green + 0.0722f * light.blue) / 255,
            excess_red > 0 ? excess_red / 255.0f : 0,
        };
        bool rises = false, falls = false;
        for (int kind = 0; kind < 2; kind++) {
            struct flash_signal *signal = &meter->signals[i][kind];
            if (!meter->started)
                signal->low = signal->high = levels[kind];
            int direction = follow(signal, levels[kind], thresholds[kind], now_us);
            rises |= direction > 0;
            falls |= direction < 0;
        }
        rising += rises;
        falling += falls;
    }
    int flashing = rising > falling ? rising : falling;
    meter->started = true;
    if (flashing * 100 / pixels > meter->worst_percent)
        meter->worst_percent = flashing * 100 / pixels;
}
