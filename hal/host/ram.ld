/* Gathers the firmware's static data, so that a fake reset can put it back as it was at start-up.
 * What the sanitizers and gcov keep beside it must outlive a reset, and is taken out first. */
SECTIONS
{
    .instrument_data : { *firmware.a:*(.data*.__gcov* .data*..LASAN* .data*..Lubsan* .data*..LPBX*) }
    .instrument_bss : { *firmware.a:*(.bss.__gcov* .bss.__odr_asan*) }
    .firmware_ram : {
        firmware_ram_start = .;
        *firmware.a:*(.data .data.*)
        *firmware.a:*(.bss .bss.* COMMON)
        firmware_ram_end = .;
    }
}
INSERT AFTER .data;
