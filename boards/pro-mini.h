/* Arduino Pro Mini, 3.3 V and 8 MHz. */
#pragma once
#include "boards/pinouts/atmega328p.h"

#define BOARD_CPU_HZ          8000000
#define BOARD_FLASH_BYTES     30720 /* What the bootloader leaves for the program. */
#define BOARD_CONSOLE_BAUD    57600
#define BOARD_BOOTLOADER      atmegaboot
#define BOARD_UPLOAD_PROTOCOL arduino
#define BOARD_UPLOAD_BAUD     57600
#define BOARD_WATCHDOG_RESET  0 /* ATmegaBOOT loops after a watchdog reset. */
