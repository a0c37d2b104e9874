#include "ai/zero/tuples.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace ply::zero {
namespace {

struct Step {
  int x;
  int y;
};

constexpr std::array<Step, Tuples::kDirections> kSteps{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

std::vector<Symmetry> symmetries_of(const BoardShape& shape) {
  const int allowed =
      (shape.flips_x ? 1 : 0) | (shape.flips_y ? 2 : 0) | (shape.swaps_x_and_y ? 4 : 0);
  std::vector<Symmetry> symmetries;
  for (int turns = 0; turns < 8; ++turns) {
    if ((turns & ~allowed) != 0) continue;
    Symmetry& symmetry = symmetries.emplace_back();
    for (int cell = 0; cell < shape.width * shape.height; ++cell) {
      const Step from{cell % shape.width, cell / shape.width};
      Step to{turns & 1 ? shape.width - 1 - from.x : from.x,
              turns & 2 ? shape.height - 1 - from.y : from.y};
      if (turns & 4) std::swap(to.x, to.y);
      symmetry[from.x + from.y * shape.stride] =
          static_cast<std::uint8_t>(to.x + to.y * shape.stride);
    }
  }
  return symmetries;
}

struct Line {
  std::size_t direction;
  std::vector<int> cells;
  // Its image under this symmetry is that model.
  std::size_t symmetry = 0;
  std::size_t model = 0;
  bool backwards = false;
};

std::vector<Line> lines_of(const BoardShape& shape, int length) {
  std::vector<Line> lines;
  for (std::size_t direction = 0; direction < kSteps.size(); ++direction) {
    const Step step = kSteps[direction];
    for (int cell = 0; cell < shape.width * shape.height; ++cell) {
      Line line{direction, {}};
      for (Step at{cell % shape.width, cell / shape.width};
           at.x >= 0 && at.x < shape.width && at.y < shape.height &&
           std::ssize(line.cells) < length;
           at = {at.x + step.x, at.y + step.y}) {
        line.cells.push_back(at.x + at.y * shape.stride);
      }
      if (std::ssize(line.cells) == length) lines.push_back(line);
    }
  }
  return lines;
}

/// Returns the number of models.
std::size_t find_models(std::vector<Line>& lines, std::span<const Symmetry> symmetries) {
  std::map<std::pair<int, int>, std::size_t> models;  // by their ends
  for (Line& line : lines) {
    line.model = models.size();
    for (std::size_t symmetry = 0; symmetry < symmetries.size(); ++symmetry) {
      const int first = symmetries[symmetry][line.cells.front()];
      const int last = symmetries[symmetry][line.cells.back()];
      const auto model = models.find(std::minmax(first, last));
      if (model == models.end()) continue;
      line = {line.direction, line.cells, symmetry, model->second, first > last};
      break;
    }
    if (line.model == models.size()) models[{line.cells.front(), line.cells.back()}] = line.model;
  }
  return models.size();
}

/// The parts are shared out among the symmetries, and each goes to its symmetry after `first`. So
/// turning the board over moves what the neurons see among them, and changes nothing else.
std::array<std::uint8_t, Tuples::kParts> parts_after(const Symmetry& first,
                                                     std::span<const Symmetry> symmetries) {
  const std::array cells{0, 1};  // where these two go tells the symmetries apart
  const std::size_t each = Tuples::kParts / symmetries.size();
  std::array<std::uint8_t, Tuples::kParts> parts{};
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto is_both = [&](const Symmetry& symmetry) {
      return std::ranges::all_of(
          cells, [&](int cell) { return symmetry[cell] == symmetries[part / each][first[cell]]; });
    };
    const auto both = std::ranges::find_if(symmetries, is_both);
    parts[part] = static_cast<std::uint8_t>((both - symmetries.begin()) * each + part % each);
  }
  return parts;
}

}  // namespace

Tuples::Tuples(const BoardShape& shape)
    : cells_(shape.width * shape.height), symmetries_(symmetries_of(shape)) {
  const int length = std::min({static_cast<int>(kCells), shape.width, shape.height});
  for (std::size_t direction = 0; direction < kDirections; ++direction) {
    const int offset = kSteps[direction].x + kSteps[direction].y * shape.stride;
    // A slot that a short line lacks lies past the board, and so is always empty.
    offsets_[direction].fill(kMostCells);
    for (int slot = 1; slot < length; ++slot) {
      offsets_[direction][slot - 1] = static_cast<std::uint8_t>(slot * offset);
    }
  }
  for (std::size_t filling = 0; filling < kFillings; ++filling) {
    std::size_t backwards = 0;
    for (int slot = 0; slot < length; ++slot)
      backwards = 4 * backwards + (filling >> (2 * slot)) % 4;
    readings_[filling] = static_cast<std::uint8_t>(filling);
    readings_[kFillings + filling] = static_cast<std::uint8_t>(backwards);
  }

  std::vector<Line> lines = lines_of(shape, length);
  models_ = find_models(lines, symmetries_);
  for (std::size_t symmetry = 0; symmetry < symmetries_.size(); ++symmetry) {
    for (const Line& line : lines) {
      if (line.symmetry != symmetry) continue;
      tuples_.push_back(
          {static_cast<std::uint16_t>(line.direction * kMostCells + line.cells.front()),
           static_cast<std::uint16_t>(line.model * kFillings),
           static_cast<std::uint16_t>(line.backwards ? kFillings : 0)});
      for (int slot = 0; slot < length; ++slot) {
        places_[line.cells[slot]].push_back(
            {static_cast<std::uint16_t>(tuples_.size()),
             static_cast<std::uint16_t>(line.backwards ? length - 1 - slot : slot)});
      }
    }
    groups_.push_back({active_inputs(), parts_after(symmetries_[symmetry], symmetries_)});
  }
}

}  // namespace ply::zero
