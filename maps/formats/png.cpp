#include "maps/formats/png.h"

#include <memory>
#include <stdexcept>

#include <fmt/core.h>
#include <png.h>

#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::maps {
namespace {

static_assert(sizeof(Rgb) == 3, "libpng reads and writes pictures in place");

template <class Pixel>
Grid<Pixel> decode(std::string_view bytes, png_uint_32 format, png_color background) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded == 0) throw BadInput("the PNG is damaged: " + plain_text(image.message, sizeof image.message));
  };
  check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  check_picture_size(image.width, image.height);
  image.format = format;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Grid<Pixel> pixels(static_cast<int>(image.width), static_cast<int>(image.height));
  check(png_image_finish_read(&image, &background, pixels.values().data(), 0, nullptr));
  return pixels;
}

}  // namespace

void check_picture_size(int64_t width, int64_t height) {
  if (width < 1 || height < 1 || width > kMaxPictureSide || height > kMaxPictureSide)
    throw BadInput(fmt::format("the picture is {}x{} pixels; the limit is {} a side", width, height, kMaxPictureSide));
}

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Grid<uint8_t> decode_grey_png(std::string_view bytes) {
  return decode<uint8_t>(bytes, PNG_FORMAT_GRAY, {255, 255, 255});
}

Picture decode_png(std::string_view bytes) { return decode<Rgb>(bytes, PNG_FORMAT_RGB, {0, 0, 0}); }

std::string encode_png(const Picture& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.width()),
                  .height = static_cast<png_uint_32>(picture.height()),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.values().data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("cannot encode a PNG: ") + image.message);
  bytes.resize(size);
  return bytes;
}

}  // namespace gridfire::maps
