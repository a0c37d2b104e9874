#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/tree/outline.hpp"

// A recording in words. Every figure in them is read from it.
namespace ply::ui {

enum class Tone : std::uint8_t {
  Plain,
  Selected,
  Pruned,
  Remembered,
  Passed,
  Shortcut,
  Added,
  PlayedOut,
  BackedUp,
};

Tone tone_of(const RecordedNode& node);

struct Caption {
  std::string headline;
  std::string detail;
  Tone tone = Tone::Plain;
};

/// What the step just taken did.
Caption step_caption(const Replay& replay, NodePositions& positions);
/// How a card came by its value, or why it has none.
Caption card_caption(const Replay& replay, NodePositions& positions, CardSubject subject);

/// The few words that fit on a card. A card that the replay has not reached has none.
struct CardText {
  std::string value;
  std::string note;
  std::string window;  ///< Alpha and beta.
  Tone tone = Tone::Plain;
  std::string tab{};    ///< Below the card.
  std::string badge{};  ///< At its corner.
};

CardText card_text_of(const Replay& replay, CardSubject subject);

}  // namespace ply::ui
