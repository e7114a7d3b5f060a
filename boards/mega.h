/* Arduino Mega 2560. */
#pragma once
#include "boards/pinouts/atmega2560.h"

#define BOARD_CPU_HZ          16000000
#define BOARD_FLASH_BYTES     253952 /* What the bootloader leaves for the program. */
#define BOARD_CONSOLE_BAUD    115200
#define BOARD_BOOTLOADER      stk500v2
#define BOARD_UPLOAD_PROTOCOL wiring
#define BOARD_UPLOAD_BAUD     115200
#define BOARD_WATCHDOG_RESET  1 /* Loaders built since December 2011 stop the watchdog. */
