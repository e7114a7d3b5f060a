/* The version, for the firmware, the simulator and the packages. */
#pragma once

#define BENARES_VERSION "1.0.0"
