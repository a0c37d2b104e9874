#include "ui/figure/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "core/files.hpp"
#include "engine/assets.hpp"

namespace ply::ui {
namespace {

std::string with_replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

/// XML allows no control characters, not even escaped.
std::string xml_text(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(plain, [](unsigned char letter) { return letter < ' '; }, ' ');
  return with_replaced(with_replaced(with_replaced(plain, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

/// A file has no font to measure with, so letters count as being of a usual width.
std::string shortened_to_fit(std::string_view text, const TextStyle& style) {
  constexpr float kUsualWidth = 0.58f;
  if (style.max_width <= 0) return std::string(text);
  float width = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool starts_letter = (static_cast<unsigned char>(text[i]) & 0xC0) != 0x80;
    if (starts_letter) width += kUsualWidth * style.size;
    if (width > style.max_width) return std::string(text.substr(0, i)) + "…";
  }
  return std::string(text);
}

float luma_of(Colour colour) {
  return static_cast<float>(21 * colour.r + 72 * colour.g + 7 * colour.b) / (100 * 255);
}

/// Backgrounds become pale, inks dark enough to read, and the main text nearly black.
float luma_on_light_paper(float luma) {
  constexpr auto kCurve = std::to_array<Vec2>({{0, 1},
                                               {0.06f, 1},
                                               {0.15f, 0.94f},
                                               {0.22f, 0.83f},
                                               {0.33f, 0.62f},
                                               {0.5f, 0.36f},
                                               {0.86f, 0.42f},
                                               {0.94f, 0.1f},
                                               {1.01f, 0.05f}});
  const auto above = std::ranges::upper_bound(kCurve, luma, {}, &Vec2::x);
  const Vec2 below = above[-1];
  return engine::mix(below.y, above->y, (luma - below.x) / (above->x - below.x));
}

class SvgSurface final : public Surface {
 public:
  explicit SvgSurface(Paper paper) : paper_(paper) {}

  void fill(Rect rect, Colour colour, float radius) override {
    add(fmt::format(R"(<rect {} rx="{:.1f}" {}/>)", place(rect), radius, ink("fill", colour)));
  }

  void outline(Rect rect, Colour colour, float radius, float thickness) override {
    add(fmt::format(R"(<rect {} rx="{:.1f}" {}/>)", place(rect.inset(thickness / 2)), radius,
                    stroke(thickness, colour)));
  }

  void polyline(std::span<const Vec2> points, float thickness, Colour colour) override {
    add(fmt::format(R"(<polyline points="{}" {} stroke-linejoin="round"/>)", list(points),
                    stroke(thickness, colour)));
  }

  void polygon(std::span<const Vec2> points, Colour colour) override {
    add(fmt::format(R"(<polygon points="{}" {}/>)", list(points), ink("fill", colour)));
  }

  void circle(Vec2 centre, float radius, Colour colour) override {
    add(fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", centre.x, centre.y,
                    radius, ink("fill", colour)));
  }

  void text(std::string_view text, Vec2 anchor, const TextStyle& style) override {
    constexpr std::array kWeights{400, 600, 700, 700};
    constexpr std::array kAnchors{"start", "middle", "end"};
    constexpr float kHalfCapital = 0.36f;
    if (text.empty()) return;
    add(fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" font-weight="{}" text-anchor="{}" {}>{}</text>)",
        anchor.x, anchor.y + style.size * kHalfCapital, style.size,
        kWeights[static_cast<std::size_t>(style.face)],
        kAnchors[static_cast<std::size_t>(style.align)], ink("fill", style.colour),
        xml_text(shortened_to_fit(text, style))));
  }

  void image(std::string_view asset, Rect rect, float opacity) override {
    auto known = std::ranges::find(assets_, asset);
    if (known == assets_.end()) known = assets_.emplace(known, asset);
    add(fmt::format(R"(<use xlink:href="#art{}" {} opacity="{:.2f}"/>)", known - assets_.begin(),
                    place(rect), opacity));
  }

  std::string document(Vec2 size) const {
    std::string art;
    for (std::size_t i = 0; i < assets_.size(); ++i) art += symbol(assets_[i], i);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )"
        R"(font-family="Inter, Arial, sans-serif" xml:space="preserve">)"
        "\n<defs>\n{2}</defs>\n{3}</svg>\n",
        size.x, size.y, art, body_);
  }

 private:
  void add(std::string_view element) { body_.append(element).append("\n"); }

  std::string ink(std::string_view attribute, Colour colour) const {
    if (paper_ == Paper::Light) colour = on_light_paper(colour);
    const std::string solid =
        fmt::format(R"({}="#{:02x}{:02x}{:02x}")", attribute, colour.r, colour.g, colour.b);
    return colour.a == 255 ? solid : fmt::format(R"({} opacity="{:.2f}")", solid, colour.a / 255.0);
  }

  std::string stroke(float thickness, Colour colour) const {
    return fmt::format(R"(fill="none" {} stroke-width="{}")", ink("stroke", colour), thickness);
  }

  static std::string place(Rect rect) {
    return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", rect.x, rect.y,
                       rect.w, rect.h);
  }

  static std::string list(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points) text += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return text;
  }

  /// The art files use the same names for their gradients, so each gets its number in front.
  static std::string symbol(const std::string& asset, std::size_t number) {
    std::string art = read_file(engine::asset_path(asset), 1);
    art = with_replaced(art, R"( id=")", fmt::format(R"( id="art{}-)", number));
    art = with_replaced(art, "url(#", fmt::format("url(#art{}-", number));
    return fmt::format(R"(<symbol id="art{}" {})", number,
                       with_replaced(art.substr(art.find("viewBox")), "</svg>", "</symbol>"));
  }

  Paper paper_;
  std::string body_;
  std::vector<std::string> assets_;
};

}  // namespace

Colour on_light_paper(Colour colour) {
  const float luma = luma_of(colour);
  const float wanted = luma_on_light_paper(luma);
  if (wanted >= luma) {
    Colour white = palette::kWhite;
    white.a = colour.a;
    return mix(colour, white, (wanted - luma) / (1 - luma));
  }
  // Darkening alone would leave a pale ink muddy, so some of its grey goes first.
  const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
  const float grey = static_cast<float>(least * (most - least)) / static_cast<float>(most);
  const float scale = wanted / (luma - grey / 255);
  const auto channel = [&](float value) {
    return static_cast<std::uint8_t>(std::min(255.0f, (value - grey) * scale));
  };
  return {channel(colour.r), channel(colour.g), channel(colour.b), colour.a};
}

std::string svg_of(const Figure& figure, Paper paper) {
  const Rect page{0, 0, figure.size.x, figure.size.y};
  SvgSurface surface(paper);
  surface.fill(page, palette::kWell, 0);
  figure.paint(surface, page);
  return surface.document(figure.size);
}

}  // namespace ply::ui
