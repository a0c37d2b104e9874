#include <fmt/format.h>

#include "ui/tree/narration.hpp"
#include "ui/tree/phrases.hpp"
#include "ui/tree/sampling_narration.hpp"

namespace ply::ui {
namespace {

std::string reason_in_brief(const Replay& replay, SearchNodeId id) {
  const RecordedNode& node = replay.node(id);
  if (node.partial) return "not all kept";
  if (node.trial != Trial::None) return "trial";
  if (is_shortcut(node.value_source)) return std::string(shortcut_name(node.value_source));
  switch (node.value_source) {
    case ValueSource::GameOver: return replay.typed() != nullptr ? "leaf" : "game over";
    case ValueSource::Repetition: return "repetition";
    case ValueSource::Estimate: return "estimate";
    case ValueSource::TableHit: return "table hit";
    case ValueSource::NullMove: return "null move";
    case ValueSource::Stopped: return "stopped";
    default: return {};
  }
}

}  // namespace

CardText card_text_of(const Replay& replay, CardSubject subject) {
  const SearchNodeId id = subject.node;
  const RecordedNode& node = replay.node(id);
  if (!is_due(replay, subject)) return {};
  if (replay.samples()) return sampled_card_text(replay, subject);
  if (subject.kind == CardSubject::Kind::PrunedMoves) {
    return {"left out", std::string(omission_name(node)), "", Tone::Shortcut};
  }
  if (subject.kind != CardSubject::Kind::Node) {
    return {"skipped", crossing(replay, id, TextRoom::Tight), "", Tone::Pruned};
  }

  const NodeValues figures = replay.figures(id);
  CardText words{bound_words(replay, id, TextRoom::Ample)};
  if (replay.settled(id)) {
    words.note = reason_in_brief(replay, id);
    words.tone = tone_of(node);
  }
  if (replay.has_cut(id)) words.tone = Tone::Pruned;
  if (replay.prunes()) {
    words.window = fmt::format("α {}  β {}", value_words(replay, figures.alpha, TextRoom::Tight),
                               value_words(replay, figures.beta, TextRoom::Tight));
  }
  return words;
}

}  // namespace ply::ui
