#include "hal/leds.h"

#include "hal/host/services.h"
#include "hal/serial.h"

/* As in hal/avr/leds.c. */
enum { BYTE_US = 11, YIELD_AT_BYTES = SERIAL_QUEUE_BYTES - 16 };

static uint32_t duty_of(uint32_t bytes)
{
    return (bytes & 0xff) + (bytes >> 8 & 0xff) + (bytes >> 16 & 0xff) + (bytes >> 24);
}

bool leds_send(const struct led_frame *frame)
{
    fake_require(frame->count >= 1 && frame->count <= FAKE_MOST_LEDS, "a frame has 1-1024 LEDs");
    fake_require(!i2c_is_busy(), "no I2C transfer is under way during an LED frame");

    uint32_t colours[LEDS_PALETTE_COLOURS] = {0};
    unsigned channels = frame->rgbw ? 4 : 3;
    for (unsigned colour = 0; colour < LEDS_PALETTE_COLOURS; colour++) {
        for (unsigned channel = 0; channel < channels; channel++) {
            colours[colour] |= (uint32_t)frame->palette[colour].bytes[channel] << 8 * channel;
        }
    }

    bool may_yield =
        frame->yields && !fake_serial_all_arrived() && serial_waiting() < SERIAL_QUEUE_BYTES / 2;
    for (unsigned led = 0; led < frame->count; led++) {
        if (may_yield && serial_waiting() > YIELD_AT_BYTES) {
            return false;
        }
        uint32_t colour = colours[frame->pixels[led / 2] >> led % 2 * 4 & 0x0f];
        if (fake.leds.shown[led] != colour) {
            fake.leds.duty += duty_of(colour) - duty_of(fake.leds.shown[led]);
            fake.leds.shown[led] = colour;
        }
        fake.now_us += channels * BYTE_US;
    }
    fake.leds.frames++;
    fake.leds.count = frame->count;
    fake.leds.rgbw = frame->rgbw;
    return true;
}
