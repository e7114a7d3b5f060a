/* The ATmega328P as the Uno, Nano and Pro Mini wire it. Each reader defines PIN(port, bit). */
#pragma once

#define BOARD_MCU       atmega328p
#define BOARD_RAM_BYTES 2048

/* Any 16-bit timer, and the timer whose output A is the piezo's pin. */
#define BOARD_CLOCK_TIMER 1
#define BOARD_PIEZO_TIMER 2

#define BOARD_BUTTON_A_PIN    PIN(D, 2) /* D2 */
#define BOARD_BUTTON_B_PIN    PIN(D, 3) /* D3 */
#define BOARD_BUTTON_C_PIN    PIN(D, 4) /* D4 */
#define BOARD_BUTTON_HINT_PIN PIN(D, 5) /* D5 */
#define BOARD_LED_PIN         PIN(D, 6) /* D6 */
#define BOARD_BUTTON_NEXT_PIN PIN(D, 7) /* D7 */
#define BOARD_KEY_PIN         PIN(B, 0) /* D8 */
#define BOARD_PIEZO_PIN       PIN(B, 3) /* D11 */
#define BOARD_SDA_PIN         PIN(C, 4) /* A4 */
#define BOARD_SCL_PIN         PIN(C, 5) /* A5 */
