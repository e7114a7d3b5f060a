#include "hal/piezo.h"

#include "hal/avr/services.h"

/* Toggle output A on each match, and count the CPU's clock / 64. Timer 2 has its own bit layout. */
#if BOARD_PIEZO_TIMER == 2
enum { CONTROL_A = _BV(COM2A0) | _BV(WGM21), CONTROL_B = _BV(CS22) };
#else
enum { CONTROL_A = _BV(COM1A0), CONTROL_B = _BV(WGM12) | _BV(CS11) | _BV(CS10) };
#endif

void piezo_start(void)
{
    piezo_sound(PIEZO_SILENT);
    PIN_DRIVE(BOARD_PIEZO_PIN);
}

void piezo_sound(uint8_t pitch)
{
    /* With the timer's output off the pin rests low. */
    PIEZO_TIMER(TCCR, A) = 0;
    PIEZO_TIMER(TCCR, B) = 0;
    if (pitch != PIEZO_SILENT) {
        PIEZO_TIMER(TCCR, A) = CONTROL_A;
        PIEZO_TIMER(OCR, A) = pitch / (16000000 / BOARD_CPU_HZ) - 1;
        PIEZO_TIMER(TCNT, ) = 0;
        PIEZO_TIMER(TCCR, B) = CONTROL_B;
    }
}
