// The file formats, a line each. Whoever includes this defines READ and WRITTEN:
//
//     READ(name, recognise, read)
//     WRITTEN(name and file ending, traits, forecast, write)
//
// Readers are tried in this order, with drawings last, since they would take any text.
#define BOTH(name, traits, recognise, read, forecast, write)                                       \
    READ(name, recognise, read) WRITTEN(name, traits, forecast, write)

BOTH("maze", HOLDS_HEX | HOLDS_SHAPES | HOLDS_ENDS | HOLDS_TERRAIN | IS_BINARY, dotmaze_recognise, dotmaze_read,
     dotmaze_forecast, dotmaze_write)
BOTH("png", IS_PICTURE, png_recognise, png_picture_read, png_picture_forecast, png_picture_write)
WRITTEN("tif", IS_PICTURE, tiff_picture_forecast, tiff_picture_write)
BOTH("bmp", IS_PICTURE, bmp_recognise, pixmap_picture_read, bmp_forecast, bmp_write)
BOTH("jpg", IS_PICTURE, jpeg_recognise, pixmap_picture_read, jpeg_forecast, jpeg_write)
READ("gif", gif_recognise, pixmap_picture_read)
READ("webp", webp_recognise, pixmap_picture_read)
READ("pnm", netpbm_recognise, pixmap_picture_read)
BOTH("svg", IS_DRAWING | HAS_SCALE | HAS_CELL_SIZE, svg_recognise, svg_picture_read, svg_forecast, svg_write)
WRITTEN("pdf", IS_DRAWING | HAS_PAGES | IS_BINARY, pdf_forecast, pdf_write)
WRITTEN("csv", HOLDS_HEX | HOLDS_SHAPES | HOLDS_ROUTE | HAS_WALLS, csv_forecast, csv_write)
WRITTEN("obj", IS_MODEL | HOLDS_ALL | HAS_CELL_SIZE, obj_forecast, obj_write)
WRITTEN("stl", IS_MODEL | HAS_CELL_SIZE | IS_BINARY, stl_forecast, stl_write)
WRITTEN("glb", IS_MODEL | HOLDS_ALL | HAS_TEXTURES | IS_BINARY, glb_forecast, glb_write)
BOTH("json", HOLDS_ALL, json_stream_recognise, json_read, own_json_forecast, own_json_write)
BOTH("labyrinth", HOLDS_HEX | HOLDS_ENDS, json_stream_recognise, json_read, labyrinth_forecast,
     labyrinth_write)
BOTH("map", 0, movingai_recognise, movingai_read, movingai_forecast, movingai_write)
BOTH("maz", IS_BINARY, micromouse_binary_recognise, micromouse_binary_read,
     micromouse_binary_forecast, micromouse_binary_write)
READ("pyamaze", pyamaze_recognise, pyamaze_read)
BOTH("num", 0, micromouse_numbers_recognise, micromouse_numbers_read, micromouse_numbers_forecast,
     micromouse_numbers_write)
BOTH("txt", HOLDS_ENDS | HOLDS_ROUTE | HAS_STYLES | HAS_DOORS, text_recognise, text_read, text_forecast,
     text_write)

#undef BOTH
#undef READ
#undef WRITTEN
