#include "client/ui/draw/typeface.h"

#include <span>
#include <utility>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "client/ui/draw/style.h"
#include "shared/text/plain_text.h"

namespace gridfire::embedded {
std::string_view font();
}

namespace gridfire::ui {
namespace {

constexpr size_t kMaxRecentBytes = 6 << 20;
constexpr size_t kBytesOfEntry = 256;

/// The font is wide, and looks better narrowed.
constexpr float kNarrowing = 0.88F;
constexpr float kSlant = 0.2F;

/// In ems.
constexpr float kSpacing = 0.1F;
constexpr float kCapitalHeight = 0.73F;

}  // namespace

struct Typeface::Font {
  stbtt_fontinfo info{};

  float scale(int pixels) const { return stbtt_ScaleForMappingEmToPixels(&info, real(pixels)); }

  /// Calls `place(glyph, x)` for each, and returns the width.
  float lay_out(std::string_view text, int pixels, Cut cut, auto&& place) const {
    const float across = scale(pixels) * kNarrowing;
    float x = 0;
    int previous = 0;
    for (const char32_t letter : code_points(text)) {
      const int glyph = stbtt_FindGlyphIndex(&info, static_cast<int>(letter));
      if (previous != 0) x += real(stbtt_GetGlyphKernAdvance(&info, previous, glyph)) * across;
      if (previous != 0 && cut == Cut::spaced) x += kSpacing * real(pixels);
      place(glyph, x);
      int advance = 0;
      stbtt_GetGlyphHMetrics(&info, glyph, &advance, nullptr);
      x += real(advance) * across;
      previous = glyph;
    }
    return x;
  }

  /// Adds a glyph whose baseline starts `x` pixels along the line.
  void stamp(int glyph, float x, int pixels, Cut cut, Lettering& line) const {
    stbtt_vertex* first = nullptr;
    const int count = stbtt_GetGlyphShape(&info, glyph, &first);
    const float slant = cut == Cut::slanted ? kSlant : 0;
    for (stbtt_vertex& vertex : std::span(first, count)) {
      vertex.x = static_cast<short>(real(vertex.x) + real(vertex.y - 700) * slant);
      vertex.cx = static_cast<short>(real(vertex.cx) + real(vertex.cy - 700) * slant);
    }
    // Capitals are a whole number of pixels high, which keeps small text sharp.
    const float capitals = std::round(kCapitalHeight * real(pixels));
    const float up = scale(pixels) * capitals / (kCapitalHeight * real(pixels));
    const int left = static_cast<int>(x);
    Grid<uint8_t> cell(std::min(pixels * 2, line.coverage.width() - left), line.coverage.height());
    stbtt__bitmap bitmap{cell.width(), cell.height(), cell.width(), cell.values().data()};
    if (count > 0)
      stbtt_Rasterize(&bitmap, 0.25F, first, count, scale(pixels) * kNarrowing, up, x - real(left), 0, -line.origin.x,
                      -line.origin.y - static_cast<int>(capitals / 2), 1, nullptr);
    stbtt_FreeShape(&info, first);
    cell.for_each_position([&](CellPos at) {
      uint8_t& coverage = line.coverage[{left + at.x, at.y}];
      coverage = std::max(coverage, cell[at]);
    });
  }
};

Typeface::Typeface() : font_(std::make_unique<Font>()) {
  stbtt_InitFont(&font_->info, reinterpret_cast<const unsigned char*>(embedded::font().data()), 0);
}

Typeface::~Typeface() = default;

Lettering& Typeface::measured(std::string_view text, int pixels, Cut cut) {
  key_.assign({static_cast<char>(pixels), static_cast<char>(pixels >> 8), static_cast<char>(cut)}).append(text);
  if (const auto found = recent_.find(key_); found != recent_.end()) return found->second;
  if (recent_bytes_ > kMaxRecentBytes) {
    older_ = std::exchange(recent_, {});
    recent_bytes_ = 0;
  }
  Lettering& line = recent_[key_];
  if (const auto found = older_.find(key_); found != older_.end())
    line = std::move(found->second);
  else
    line.width = font_->lay_out(text, pixels, cut, [](int /*glyph*/, float /*x*/) {});
  recent_bytes_ += kBytesOfEntry + line.coverage.values().size();
  return line;
}

const Lettering& Typeface::set(std::string_view text, int pixels, Cut cut) {
  Lettering& line = measured(text, pixels, cut);
  if (!line.coverage.values().empty()) return line;
  line.origin = {pixels / 5 + 1, pixels * 3 / 5 + 1};
  line.coverage = {static_cast<int>(line.width) + 2 * line.origin.x + 1, 2 * line.origin.y + 1};
  recent_bytes_ += line.coverage.values().size();
  font_->lay_out(text, pixels, cut,
                 [&](int glyph, float x) { font_->stamp(glyph, std::clamp(x, 0.0F, line.width), pixels, cut, line); });
  return line;
}

}  // namespace gridfire::ui
