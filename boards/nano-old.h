/* Arduino Nano with the old bootloader, as on many copies. */
#pragma once
#include "boards/pinouts/atmega328p.h"

#define BOARD_CPU_HZ          16000000
#define BOARD_FLASH_BYTES     30720 /* What the bootloader leaves for the program. */
#define BOARD_CONSOLE_BAUD    115200
#define BOARD_BOOTLOADER      atmegaboot
#define BOARD_UPLOAD_PROTOCOL arduino
#define BOARD_UPLOAD_BAUD     57600
#define BOARD_WATCHDOG_RESET  0 /* ATmegaBOOT loops after a watchdog reset. */
