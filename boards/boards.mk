# A board is a header in this folder. $(call fact,uno,CPU_HZ) reads its BOARD_CPU_HZ.
BOARDS := $(sort $(basename $(notdir $(wildcard boards/*.h))))

ifneq ($(words $(BOARD) $(filter $(BOARD),$(BOARDS))),2)
$(error Unknown BOARD=$(BOARD). The known boards are: $(BOARDS))
endif

# Read with sed, not the preprocessor: no compiler is installed yet on a new machine.
board_files = boards/$1.h $(shell sed -n 's/^.include "\(.*\)"/\1/p' boards/$1.h)
fact = $(shell sed -n 's/^.define BOARD_$2  *\([^ ]*\).*/\1/p' $(call board_files,$1))
