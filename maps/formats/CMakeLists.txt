gridfire_library(maps_formats
  SOURCES
    cub.cpp curves.cpp defaults.cpp drawing.cpp files.cpp grid_rows.cpp grid_surroundings.cpp load.cpp moving_ai.cpp
    outline.cpp packing.cpp plain_grid.cpp png.cpp read.cpp save.cpp source.cpp texture.cpp words.cpp
    tiled/document.cpp tiled/element.cpp tiled/json.cpp tiled/object.cpp tiled/patch.cpp tiled/things.cpp
    tiled/tiled_map.cpp tiled/xml.cpp
    toml/grid.cpp toml/reader.cpp toml/things.cpp toml/value.cpp toml/writer.cpp
  USES
    maps_generator nlohmann_json::nlohmann_json PkgConfig::sodium PkgConfig::zstd PNG::PNG pugixml::pugixml
    tomlplusplus::tomlplusplus ZLIB::ZLIB)

# Every maps/NAME.toml is compiled in, and listed in shipped_maps.inc.
file(GLOB arenas CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/maps/*.toml")
gridfire_embed_table(maps_formats shipped_maps STEM ${arenas})
