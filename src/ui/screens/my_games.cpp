#include "ui/screens/my_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "storage/export.hpp"
#include "storage/source_text.hpp"
#include "ui/controls.hpp"
#include "ui/files/game_text.hpp"
#include "ui/tree/picture.hpp"
#include "ui/widgets/choice.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

using storage::GameId;
using storage::GameStatus;
using storage::LibraryEntry;
using LibraryFilter = storage::LibraryQuery::Filter;

constexpr float kLibraryRowHeight = 72;

/// "Against Level 3", "Morphy – Anderssen", "Analysis"
std::string title_of(const LibraryEntry& entry, const GameModule& game) {
  if (entry.human && entry.status != GameStatus::Analysis) {
    return "Against " + excerpt(entry.names[opponent(*entry.human)], 60);
  }
  if (entry.names == PerSide<std::string>()) {
    return entry.status == GameStatus::Analysis ? "Analysis" : "Two players";
  }
  const auto name = [&](Side side) {
    return entry.names[side].empty() ? game.side_names[side] : excerpt(entry.names[side], 60);
  };
  return name(Side::First) + " – " + name(Side::Second);
}

/// "Chess · as White · 17 moves · 2 variations"
std::string facts_of(const LibraryEntry& entry, const GameModule& game) {
  std::vector parts{game.title};
  if (entry.human) parts.push_back("as " + game.side_names[*entry.human]);
  parts.push_back(entry.plies == 0 ? "a position" : count_of((entry.plies + 1) / 2, "move"));
  if (entry.variations > 0) parts.push_back(count_of(entry.variations, "variation"));
  return join(parts, "  ·  ");
}

/// "Today", "14 Mar 2026"
std::string date_in_words(const std::string& date) {
  if (date == today('-')) return "Today";
  const auto parts = split(date, "-");
  const int month = parts.size() == 3 ? parse_number<int>(parts[1]).value_or(0) : 0;
  if (month < 1 || month > 12) return excerpt(date, 12);
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  return fmt::format("{} {} {}", parse_number<int>(parts[2]).value_or(0),
                     kMonths.substr(3 * static_cast<std::size_t>(month - 1), 3), parts[0]);
}

bool can_continue(const LibraryEntry& entry) {
  return entry.status != GameStatus::Analysis && entry.result == "*";
}

/// Cut from the right of `row`.
void draw_result_badge(const LibraryEntry& entry, const GameModule& game, Rect& row) {
  std::string text = result_in_words(entry, game);
  Colour colour = palette::kDimText;
  if (text == "Won") colour = palette::kGood;
  if (text == "Lost") colour = palette::kBad;
  if (text.empty()) {
    text = can_continue(entry) ? "Unfinished" : "Analysis";
    colour = can_continue(entry) ? palette::kSecond : palette::kAccent;
  }
  const TextStyle style{12, Face::SemiBold, colour, Align::Centre};
  engine::Canvas canvas = engine::window_canvas();
  const Rect place = row.cut_right(std::max(64.0f, canvas.text_width(text, style) + 22), 12);
  const Rect badge = Rect::around(place.centre(), {place.w, 24});
  canvas.fill(badge, colour.faded(0.14f), 12);
  label(badge, text, style);
}

/// The start of a text, in whole lines, cut from the top of `area`.
void draw_what_fits(std::string_view text, const TextStyle& style, Rect& area) {
  engine::Canvas canvas = engine::window_canvas();
  for (std::size_t bytes = 320; bytes >= 20 && !text.empty(); bytes -= 20) {
    const std::string start = excerpt(text, bytes);
    const float height = canvas.paragraph_height(start, area.w, style);
    if (height > area.h) continue;
    canvas.paragraph(start, area.cut_top(height, 6).min(), area.w, style);
    return;
  }
}

/// Leaves out the games that the file cannot take, unless that is all of them. `caveat` is set to
/// what the user should know of the result.
std::string exported_text(storage::Library& library, std::span<const GameId> ids,
                          storage::GameExport file, std::string& caveat) {
  std::string cause;
  bool undecoded = false;
  for (const GameId id : ids) {
    try {
      const std::string entry = library.text(id);
      file.add_entry(entry);
      undecoded = undecoded || entry.find(storage::kUndecoded) != std::string::npos;
    } catch (const InputError& error) {
      cause = error.what();
    }
  }
  if (file.size() == 0) throw InputError(cause);
  std::string text = file.text();
  if (file.size() < ids.size()) {
    caveat = as_sentence(
        fmt::format("left out {}: {}", count_of(ids.size() - file.size(), "game"), cause));
  } else if (undecoded) {
    caveat = "Some letters are missing. Open the file they came from, and choose its encoding.";
  }
  return text;
}

}  // namespace

MyGames::MyGames(Sessions& sessions, FilePicker& picker, storage::FileWriter& writer)
    : sessions_(&sessions), picker_(&picker), writer_(&writer), list_(kLibraryRowHeight) {}

void MyGames::refresh() {
  stale_ = true;
  rows_.clear();
  fetching_ = {};
  loading_ = {};
  last_deleted_.reset();
  list_.choose(0);
}

std::optional<MyGames::Choice> MyGames::frame(Rect area, engine::Key key, bool covered) {
  collect_answers();
  area = Rect::around(area.centre(), {std::min(area.w - 48, 1180.0f), area.h});
  area.cut_bottom(14);
  draw_filters(area.cut_top(38, 14), covered);
  draw_footer(area.cut_bottom(34, 10));
  const Rect details = area.cut_right(std::clamp(area.h - 200, 260.0f, 340.0f), 16);
  draw_list(area, key);
  draw_card(details, 14);
  if (const Row* row = row_at(list_.chosen().value_or(0)))
    draw_details(*row, details.inset(16), key);
  ask_for_rows();

  try {
    if (is_ready(loading_)) return loading_.get();
  } catch (const std::exception& error) {
    writer_->notices().post(as_sentence(fmt::format("that game cannot be read: {}", error.what())));
  }
  return std::nullopt;
}

void MyGames::collect_answers() {
  try {
    if (is_ready(finding_)) {
      ids_ = finding_.get();
      failure_.clear();
      const auto wanted = std::ranges::find(ids_, std::exchange(to_choose_, std::nullopt));
      const auto last = std::max<std::size_t>(ids_.size(), 1) - 1;
      list_.choose(wanted == ids_.end() ? std::min(list_.chosen().value_or(0), last)
                                        : static_cast<std::size_t>(wanted - ids_.begin()));
    }
    if (!is_ready(fetching_)) return;
    constexpr std::size_t kMostRowsKept = 2000;
    if (rows_.size() > kMostRowsKept) rows_.clear();
    for (LibraryEntry& entry : fetching_.get()) {
      Row& row = rows_[entry.id] = {entry};
      try {
        const GameModule& game = storage::module_named(entry.game, sessions_->games());
        row.position = game.parse_position(entry.position);
        row.game = &game;
      } catch (const InputError&) {
        continue;  // it is listed as damaged
      }
    }
  } catch (const std::exception& error) {
    failure_ = as_sentence(error.what());
    ids_.clear();
  }
}

/// One question of each kind at a time, so that typing or scrolling cannot pile them up.
void MyGames::ask_for_rows() {
  storage::LibrarySync& library = sessions_->library();
  if (stale_ && !finding_.valid()) {
    stale_ = false;
    finding_ = library.ask([query = query_](storage::Library& games) { return games.find(query); });
  }
  if (!missing_.empty() && !fetching_.valid()) {
    fetching_ = library.ask([ids = missing_](storage::Library& games) {
      std::vector<LibraryEntry> entries;
      entries.reserve(ids.size());
      for (const GameId id : ids) entries.push_back(games.entry(id));
      return entries;
    });
  }
  missing_.clear();
}

const MyGames::Row* MyGames::row_at(std::size_t index) {
  if (index >= ids_.size()) return nullptr;
  const auto found = rows_.find(ids_[index]);
  if (found != rows_.end()) return &found->second;
  missing_.push_back(ids_[index]);
  return nullptr;
}

void MyGames::open(const Row& row, Choice::Purpose purpose) {
  loading_ = sessions_->library().ask([id = row.entry.id, purpose](storage::Library& games) {
    return Choice{games.load(id), purpose};
  });
}

void MyGames::export_games(std::vector<GameId> ids, const GameModule* only) {
  const storage::FileFormats* formats = sessions_->formats();
  const std::string extension = only ? formats->extension_of(*only) : ".json";
  const std::string stem = fmt::format("{}-{}", only ? only->id : "games", today('-'));
  const auto save = [this, formats, ids = std::move(ids)](const std::string& path) {
    const auto caveat = std::make_shared<std::string>();
    const auto contents = [formats, ids, path, caveat](storage::Library& games) {
      return exported_text(games, ids, {path, *formats, games.modules()}, *caveat);
    };
    writer_->save(path, sessions_->library().bind(contents));
    // Queued after the news of the save, which would otherwise cover it.
    writer_->add([&notices = writer_->notices(), caveat] { notices.warn(*caveat); });
  };
  FileRequest request{FileRequest::Purpose::Save, "Export", extension, stem + extension, save};
  if (extension != ".json") request.more_extensions = {".json"};
  picker_->open(std::move(request));
}

void MyGames::set_deleted(GameId id, bool deleted) {
  if (const GameSession* playing = sessions_->library().set_deleted(id, deleted)) {
    const GameModule& game = playing->game();
    sessions_->view(game, Mode::Play).session().load(GameTree(game.start_position()));
  }
  last_deleted_ = deleted ? std::optional(id) : std::nullopt;
  to_choose_ = id;
  rows_.erase(id);
  std::erase(ids_, id);
  finding_ = {};
  stale_ = true;
}

void MyGames::draw_filters(Rect strip, bool covered) {
  const storage::LibraryQuery before = query_;
  static const auto kFilters = std::to_array<Option>(
      {{"Any result"}, {"Unfinished"}, {"Won"}, {"Drawn"}, {"Lost"}, {"With notes"}, {"Deleted"}});
  if (const auto picked = combo("library.filter", strip.cut_right(140, 10), kFilters,
                                static_cast<std::size_t>(query_.filter))) {
    query_.filter = static_cast<LibraryFilter>(*picked);
  }
  std::vector<Option> games{{"All games"}};
  std::size_t chosen = 0;
  for (const GameModule* game : sessions_->games()) {
    if (game->id == query_.game) chosen = games.size();
    games.push_back({game->title});
  }
  if (const auto picked = combo("library.game", strip.cut_right(160, 10), games, chosen)) {
    query_.game = *picked == 0 ? "" : sessions_->games()[*picked - 1]->id;
  }
  if (covered) {
    draw_card(strip, theme::kRadius);
  } else {
    search_.draw("library.search", strip, "Search players, comments, first moves and dates");
  }
  query_.words = search_.text();
  if (query_ == before) return;
  stale_ = true;
  list_.choose(0);
}

void MyGames::draw_list(Rect rect, engine::Key key) {
  draw_card(rect, 14);
  if (ids_.empty() && !busy()) {
    const bool unfiltered = query_ == storage::LibraryQuery();
    const char* headline = unfiltered ? "No games yet" : "No game matches that";
    const char* advice = unfiltered ? "Every game that you play or analyse is kept here."
                                    : "Try fewer words, or another filter.";
    label(rect.moved({0, -26}), failure_.empty() ? headline : "The library cannot be read",
          {.size = 24, .face = Face::Title, .align = Align::Centre});
    if (failure_.empty()) label(rect.moved({0, 6}), advice, theme::kLabel.centred());
    engine::window_canvas().paragraph(failure_, rect.at(0.15f, 0.5f), rect.w * 0.7f, theme::kLabel);
    return;
  }
  const bool for_search =
      (key == engine::Key::Home || key == engine::Key::End) && !query_.words.empty();
  if (!for_search) list_.read_key(key, ids_.size());
  const auto clicked = list_.draw("library.rows", rect.inset(0, 10), ids_.size(),
                                  [this](std::size_t index, Rect place) {
                                    if (const Row* row = row_at(index)) draw_row(*row, place);
                                  });
  if (clicked) list_.choose(clicked);
}

void MyGames::draw_picture(const Row& row, Rect square) {
  const Miniature& miniature = sessions_->view(*row.game, Mode::Lobby).board().miniature();
  const Position& position = row.position.value();
  CanvasSurface surface(engine::window_canvas());
  paint_miniature(surface, miniature, {.position = position, .pieces = miniature.pieces(position)},
                  square);
}

void MyGames::draw_row(const Row& row, Rect rect) {
  const LibraryEntry& entry = row.entry;
  rect = rect.inset(8, 6);
  const Rect picture = rect.cut_left(rect.h, 14);
  label(rect.cut_right(86, 8).moved({-6, 0}), date_in_words(entry.date), theme::kLabel.at_right());
  if (row.game == nullptr) {
    draw_icon(engine::window_canvas(), Icon::File, picture.centre(), palette::kBad);
    label(rect, "A damaged game", {.size = 14.5f, .face = Face::SemiBold, .colour = palette::kBad});
    return;
  }
  draw_picture(row, picture);
  draw_result_badge(entry, *row.game, rect);
  label(rect.cut_top(23), title_of(entry, *row.game), {.size = 14.5f, .face = Face::SemiBold});
  label(rect.cut_top(18), facts_of(entry, *row.game), theme::kCaption);
  label(rect.cut_top(18), excerpt(entry.comment.empty() ? entry.opening : entry.comment),
        theme::kCaption.coloured(entry.comment.empty() ? palette::kDimText.faded(0.75f)
                                                       : palette::kText));
}

void MyGames::draw_open_buttons(const Row& row, Rect main, bool enter) {
  using enum Choice::Purpose;
  const LibraryEntry& entry = row.entry;
  const bool continues = can_continue(entry);
  const bool reviews = !continues && entry.status != GameStatus::Analysis && entry.plies > 0;
  const auto purpose = reviews ? Review : Analyse;
  if ((continues || reviews) &&
      button("library.analyse", main.cut_right(100, 8), {.label = "Analyse"})) {
    open(row, Analyse);
  }
  const char* verb = reviews ? "Review" : "Open";
  if (button("library.open", main,
             {.label = continues ? "Continue" : verb, .look = Button::Look::Primary}) ||
      enter) {
    open(row, continues ? Continue : purpose);
  }
}

void MyGames::draw_details(const Row& row, Rect card, engine::Key key) {
  const LibraryEntry entry = row.entry;  // a copy, since deleting drops the row
  const bool deleted = query_.filter == LibraryFilter::Deleted;
  const bool settled = !stale_ && !finding_.valid();
  Rect lesser = card.cut_bottom(34, 8);
  Rect main = card.cut_bottom(40, 10);

  if (row.game != nullptr) {
    const Rect picture = card.cut_top(std::min(card.w, card.h - 84), 12).fit(1);
    draw_picture(row, picture);
    label(card.cut_top(24, 2), title_of(entry, *row.game), {.size = 16, .face = Face::SemiBold});
  }
  draw_what_fits(entry.opening, theme::kLabel, card);
  draw_what_fits(entry.comment, theme::kBody, card);

  const bool enter = settled && key == engine::Key::Enter;
  if (deleted) {
    if (button("library.restore", main, {.label = "Restore", .look = Button::Look::Primary}) ||
        enter) {
      set_deleted(entry.id, false);
    }
    return;
  }
  if (row.game != nullptr) draw_open_buttons(row, main, enter);
  if (button("library.export", lesser.column(0, 2, 8), {.label = "Export", .icon = Icon::Save})) {
    export_games({entry.id}, row.game);
  }
  if (button("library.delete", lesser.column(1, 2, 8),
             {.label = "Delete",
              .icon = Icon::Close,
              .tooltip = "It can be restored from Deleted at any time"}) ||
      (settled && key == engine::Key::Delete && query_.words.empty())) {
    set_deleted(entry.id, true);
  }
}

void MyGames::draw_footer(Rect strip) {
  if (ids_.size() > 1 && button("library.export_all", strip.cut_right(150, 8),
                                {.label = "Export this list", .look = Button::Look::Quiet})) {
    const bool one_game = !query_.game.empty();
    export_games(ids_,
                 one_game ? &storage::module_named(query_.game, sessions_->games()) : nullptr);
  }
  strip.cut_left(label(strip, count_of(ids_.size(), "game")), 24);
  if (!last_deleted_) return;
  strip.cut_left(label(strip, "The game was deleted.", theme::kBody), 12);
  if (button("library.undo", strip.cut_left(90), {.label = "Undo", .icon = Icon::Undo})) {
    set_deleted(*last_deleted_, false);
  }
}

}  // namespace ply::ui
