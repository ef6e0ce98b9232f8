#include "shared/text/plain_text.h"

#include <algorithm>
#include <array>

#include <boost/locale/encoding_utf.hpp>

namespace gridfire {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

constexpr auto kBlank = std::to_array<Range>({{0x09, 0x0d},
                                              {0x20, 0x20},
                                              {0x85, 0x85},
                                              {0xa0, 0xa0},
                                              {0x115f, 0x1160},
                                              {0x1680, 0x1680},
                                              {0x2000, 0x200a},
                                              {0x2028, 0x2029},
                                              {0x202f, 0x202f},
                                              {0x205f, 0x205f},
                                              {0x2800, 0x2800},
                                              {0x3000, 0x3000},
                                              {0x3164, 0x3164},
                                              {0xffa0, 0xffa0}});

// The joiners U+200C and U+200D stay, because Persian, Indic scripts and emoji are spelt with them.
constexpr auto kHidden = std::to_array<Range>({{0x00, 0x1f},
                                               {0x7f, 0x9f},
                                               {0xad, 0xad},
                                               {0x61c, 0x61c},
                                               {0x180e, 0x180e},
                                               {0x200b, 0x200b},
                                               {0x200e, 0x200f},
                                               {0x202a, 0x202e},
                                               {0x2060, 0x206f},
                                               {0xfeff, 0xfeff},
                                               {0xfff9, 0xffff},
                                               {0xe0000, 0xe007f}});

bool within(const auto& ranges, char32_t point) {
  return std::ranges::any_of(ranges, [=](Range range) { return range.first <= point && point <= range.last; });
}

}  // namespace

std::u32string code_points(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string plain_text(std::string_view text, size_t max_bytes) {
  std::string result;
  bool gap = false;
  for (const char32_t point : code_points(text)) {
    if (within(kBlank, point)) {
      gap = !result.empty();
    } else if (!within(kHidden, point)) {
      const std::string next = (gap ? " " : "") + boost::locale::conv::utf_to_utf<char>(&point, &point + 1);
      if (result.size() + next.size() > max_bytes) break;
      result += next;
      gap = false;
    }
  }
  return result;
}

}  // namespace gridfire
