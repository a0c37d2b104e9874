#pragma once

#include "ui/tree/narration.hpp"

// What narration.hpp says of a Monte Carlo search.
namespace ply::ui {

/// Of any phase but Done.
std::string_view phase_name(const Sampling& sampling, Sampling::Phase phase);
Tone tone_of(Sampling::Phase phase);

Caption phase_caption(const Replay& replay, NodePositions& positions);
Caption sampled_caption(const Replay& replay, NodePositions& positions, CardSubject subject);
CardText sampled_card_text(const Replay& replay, CardSubject subject);

}  // namespace ply::ui
