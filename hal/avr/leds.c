/* The limits that this waveform meets, which suit every WS2812, WS2813 and SK6812 datasheet:
 *
 *                     ns          cycles at 16 MHz    at 8 MHz
 *   high for a 0      300..380    5                   3
 *   high for a 1      750         12                  6
 *   low after a 0     875 or more 15                  7 or more
 *   low after a 1     625 or more 10                  5 or more
 *   any low in a frame, at most 5,000: 80 cycles, or 40. Old LEDs latch soon after that.
 *
 * Only the bits of one byte are assembly. The work between bytes is C, shared out over the three
 * gaps of an LED so that none grows too long; the board tests measure every gap on every board. */
#include "hal/leds.h"

#include "hal/avr/serial_queues.h"
#include "hal/avr/services.h"
#include <avr/interrupt.h>

enum {
    FAST = BOARD_CPU_HZ == 16000000,
    /* Leaves room for the input that arrives before the main loop reads again. */
    YIELD_AT_BYTES = SERIAL_QUEUE_BYTES - 48,
    NEVER_YIELD = 0xff,
};

void leds_start(void)
{
    PIN_CLEAR(BOARD_LED_PIN);
    PIN_DRIVE(BOARD_LED_PIN);
}

/* `st` takes two cycles on every port, where `out` cannot reach the Mega's port H. The figures are
 * the cycles since the rising edge when the instruction ends, for a 0 / a 1, at 16 MHz. After the
 * last bit the caller's own work stands in for the padding. */
static ALWAYS_INLINE void send_byte(uint8_t byte, uint8_t high, uint8_t low)
{
    uint8_t bits = 8;
    __asm__ volatile(
        "1: st %a[port], %[high]  \n" /*  0      */
        "   .rept %[fast]         \n"
        "   rjmp .+0              \n" /*  2      */
        "   .endr                 \n"
        "   sbrs %[byte], 7       \n" /*  3 /  4 */
        "   st %a[port], %[low]   \n" /*  5      a 0 falls */
        "   lsl %[byte]           \n" /*  6 /  5 */
        "   dec %[bits]           \n" /*  7 /  6 */
        "   .rept 2 * %[fast]     \n"
        "   rjmp .+0              \n" /* 11 / 10 */
        "   .endr                 \n"
        "   st %a[port], %[low]   \n" /* 13 / 12 a 1 falls */
        "   breq 2f               \n" /* 14 / 13 */
        "   .rept %[fast]         \n"
        "   rjmp .+0              \n" /* 16 / 15 */
        "   .endr                 \n"
        "   brcc 1b               \n" /* 18 / 16 */
        "   .rept %[fast]         \n"
        "   rjmp .+0              \n" /*    / 18 */
        "   .endr                 \n"
        "   rjmp 1b               \n" /*    / 20 */
        "2:                       \n"
        : [byte] "+r"(byte), [bits] "+r"(bits)
        : [port] "e"(&PIN_OUTPUT(BOARD_LED_PIN)), [high] "r"(high), [low] "r"(low), [fast] "n"(FAST)
        : "memory");
}

NOINLINE bool leds_send(const struct led_frame *frame)
{
    const uint8_t *pixels = frame->pixels;
    const uint8_t *palette = (const uint8_t *)frame->palette;
    uint16_t left = frame->count;
    bool rgbw = frame->rgbw;
    uint8_t yield_at = frame->yields ? YIELD_AT_BYTES : NEVER_YIELD;
    uint8_t waiting = 0;
    uint8_t pair = *pixels++;
    bool second_of_pair = false;

    cli();
    uint8_t high = PIN_OUTPUT(BOARD_LED_PIN) | PIN_MASK(BOARD_LED_PIN);
    uint8_t low = high & ~PIN_MASK(BOARD_LED_PIN);
    do {
        const uint8_t *colour = palette + (uint8_t)((pair & 0x0f) * LEDS_PALETTE_STRIDE);
        send_byte(colour[0], high, low);

        uint8_t status = UCSR0A;
        if (status & _BV(RXC0)) {
            uint8_t byte = serial_fetch(status);
            send_byte(colour[1], high, low);
            waiting = serial_keep(byte);
        } else {
            /* UDRIE0 has the same place in its register as UDRE0. */
            if (status & UCSR0B & _BV(UDRE0)) {
                serial_send_next();
            }
            send_byte(colour[1], high, low);
        }
        send_byte(colour[2], high, low);
        if (rgbw) {
            send_byte(colour[3], high, low);
        }

        pair = second_of_pair ? *pixels++ : __builtin_avr_swap(pair);
        second_of_pair ^= true;
    } while (--left != 0 && waiting < yield_at);
    sei();
    return left == 0;
}
