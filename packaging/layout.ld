/* Linux maps code in runs of 64 KiB or more, so unused code that lies between used code counts as
   memory too. This sets apart what a game in a terminal never runs. It changes only the order. */
SECTIONS {
  .text.window : {
    *(.text.*winit* .text.*wayland* .text.*smithay* .text.*sctk* .text.*calloop* .text.*polling*)
    *(.text.*x11* .text.*xkb* .text.*xcursor* .text.*softbuffer* .text.*coilfire_window*)
    *(.text.*tiny_skia* .text.*svg* .text.*roxmltree* .text.*simplecss* .text.*kurbo*)
    *(.text.*filtra* .text.*fearless_simd* .text.*imagesize* .text.*data_url*)
    *(.text.*read_fonts* .text.*font_types* .text.*ab_glyph*)
    *(.text.*coilfire_media*layout* .text.*coilfire_media*render* .text.*coilfire_media*painter*)
    *(.text.*coilfire_media*canvas* .text.*coilfire_media*raster* .text.*coilfire_media*stamp*)
    *(.text.*view*garden_ground* .text.*view*garden_snake* .text.*view*garden_hud* .text.*view6garden*)
    *(.text.*view6ground* .text.*view6pieces* .text.*view*brushes* .text.*View*5scene*)
    *(.text.*coilfire_media*fonts* .text.*coilfire_media*typeface* .text.*libloading* .text.*once_cell*)
  }
  /* There is a copy for each type sorted, and most belong to the crates above. */
  .text.sorting : { *(.text.*4core5slice4sort*) }
  .text.commands : {
    *(.text.*coilfire*export* .text.*3gif* .text.*3png* .text.*weezl* .text.*color_quant*)
    *(.text.*coilfire*arena* .text.*indicatif* .text.*7console* .text.*encoding_rs*)
    *(.text.*8coilfire3sim* .text.*8coilfire4bots* .text.*3sys7process* .text.*serde_json*)
    *(.text.*4toml2de* .text.*toml..de* .text.*pages*editor* .text.*clap_builder*error*)
    *(.text.*clap_complete* .text.*clap_mangen* .text.*clap_builder*output*)
    *(.text.*bot6filler* .text.*bot..filler* .text.*pages*levels* .text.*pages*scores*)
    *(.text.*pages*keys* .text.*pages*watch* .text.*pages*settings* .text.*shell4reel*)
    *(.text.*toml_edit* .text.*toml_parser* .text.*toml_writer* .text.*toml_datetime*)
    *(.text.*backtrace_rs* .text.*gimli* .text.*addr2line* .text.*rustc_demangle*)
  }
} INSERT AFTER .text;

SECTIONS {
  .rodata.window : {
    *(.rodata.*winit* .rodata.*wayland* .rodata.*x11* .rodata.*tiny_skia* .rodata.*svg*)
    *(.rodata.*read_fonts* .rodata.*ab_glyph* .rodata.*encoding_rs*)
  }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
} INSERT AFTER .rodata;
