#include "ui/files/game_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/analysis_config.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/commands.hpp"
#include "ui/controls.hpp"
#include "ui/files/encoding_choice.hpp"
#include "ui/files/game_text.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

struct GameCells {
  explicit GameCells(Rect row) {
    number = row.cut_left(56, 14);
    row.cut_right(8);
    moves = row.cut_right(46, 4);
    result = row.cut_right(46, 6);
    date = row.cut_right(78, 10);
    for (const Side side : kSides) players[side] = row.column(static_cast<int>(side), 3, 10);
    event = row.column(2, 3, 10);
  }

  Rect number;
  PerSide<Rect> players;
  Rect event;
  Rect date;
  Rect result;
  Rect moves;
};

/// Without the question marks that stand for what is unknown: "1858.??.??" is "1858".
std::string known_part(std::string_view text) {
  while (text.ends_with(".??")) text.remove_suffix(3);
  return text.find_first_not_of('?') == std::string_view::npos ? "" : excerpt(text, 80);
}

void draw_headings(const GameModule* game, Rect row) {
  const GameCells cells(row);
  label(cells.number, "Game", theme::kCaption.at_right());
  for (const Side side : kSides) {
    label(cells.players[side], game ? game->side_names[side] : "Player", theme::kCaption);
  }
  label(cells.event, "Event", theme::kCaption);
  label(cells.date, "Date", theme::kCaption);
  label(cells.result, "Result", theme::kCaption.centred());
  label(cells.moves, "Moves", theme::kCaption.at_right());
}

// The rows keep to one size of type, since each change of size empties the font's cache.
void draw_game_row(const storage::GameSummary& game, std::size_t index, Rect row) {
  const GameCells cells(row);
  const TextStyle dim = game.error ? theme::kLabel.coloured(palette::kBad) : theme::kLabel;
  label(cells.number, with_commas(index + 1), dim.at_right());
  if (game.error) {
    std::string_view message = game.error->message;
    if (const auto line = message.find("line "); line < 20) message.remove_prefix(line);
    label(Rect::between(cells.players[Side::First].min(), cells.moves.max()), excerpt(message),
          dim);
    return;
  }
  for (const Side side : kSides) {
    label(cells.players[side], known_part(game.players[side]), theme::kBody);
  }
  label(cells.event, known_part(game.event), dim);
  label(cells.date, known_part(game.date), dim);
  label(cells.result, result_figures(game.result), theme::kBody.centred());
  label(cells.moves, std::to_string((game.plies + 1) / 2), dim.at_right());
}

void draw_final_position(const storage::GameSummary& game, const BoardView& view, Rect area) {
  const analysis::SetupKit& kit = game.game->analysis_config->setup;
  const float aspect = static_cast<float>(kit.columns) / static_cast<float>(kit.rows);
  const Grid grid{area.fit(aspect).inset(12 * aspect, 12), kit.columns, kit.rows};
  engine::Canvas canvas = engine::window_canvas();
  view.draw_bare_board(canvas, grid);
  try {
    const std::string cells = kit.arrange(game.game->parse_position(game.position)).cells;
    for (int index = 0; index < kit.columns * kit.rows; ++index) {
      if (cells[index] == analysis::Arrangement::kEmpty) continue;
      view.draw_lettered(canvas, cells[index],
                         grid.rect({index % kit.columns, index / kit.columns}));
    }
  } catch (const InputError&) {
    label(area, "No position", theme::kStrong.centred());
  }
}

/// A comma parts names, but not the digits of "#1,200".
std::vector<std::string> words_sought(std::string_view filter) {
  std::vector<std::string> words;
  for (const std::string_view word : split(filter)) {
    if (word.starts_with('#')) {
      std::erase(words.emplace_back(word), ',');
    } else {
      for (const std::string_view part : split(word, ",")) words.emplace_back(part);
    }
  }
  return words;
}

}  // namespace

void GameList::show(const OpenedFile& file, std::optional<std::size_t> game) {
  if (file.path != file_.path || (file.path.empty() && file.games != file_.games)) {
    filter_.set({});
    only_damaged_ = false;
  }
  wanted_ = game;
  if (file.games != file_.games) matches_ = {};
  file_ = file;
  stale_ = true;
  confirmed_ = false;
}

GameList::Matches GameList::search(const OpenedFile& file, const std::string& filter,
                                   bool only_damaged) {
  const std::vector<std::string> words = words_sought(filter);
  Matches found;
  for (std::size_t index = 0; index < file.count(); ++index) {
    const storage::GameSummary& game = file.games->games()[index];
    found.damaged += game.error ? 1 : 0;
    if (only_damaged && !game.error) continue;
    const std::string text =
        words.empty() ? ""
                      : lower_case(fmt::format("{} {} {} {} {} #{} ", game.players[Side::First],
                                               game.players[Side::Second], game.event, game.date,
                                               game.result, index + 1));
    const auto occurs = [&](std::string_view word) {
      return word.starts_with('#') ? text.ends_with(fmt::format(" {} ", word))
                                   : text.find(word) < text.rfind('#');
    };
    if (std::ranges::all_of(words, occurs)) found.games.push_back(index);
  }
  return found;
}

void GameList::update() {
  if (std::exchange(stale_, false)) {
    searching_.start([file = file_, filter = lower_case(filter_.text()),
                      only_damaged = only_damaged_](const std::stop_token&, const auto& post) {
      post(search(file, filter, only_damaged));
    });
  }
  if (auto found = searching_.poll()) {
    matches_ = std::move(*found);
    const auto& games = matches_.games;
    const auto kept = std::ranges::find(games, std::exchange(wanted_, std::nullopt));
    rows_.choose(kept == games.end() ? 0 : kept - games.begin());
  }
  if (searching_.busy()) engine::request_frame();
}

std::optional<std::size_t> GameList::chosen_game() const {
  const auto row = rows_.chosen();
  if (!row || *row >= matches_.games.size()) return std::nullopt;
  return matches_.games[*row];
}

GameList::Answer GameList::draw(Rect window, float shown) {
  update();
  const bool choosing_encoding = list_open();
  const Vec2 size{std::min(window.w - 32, 1120.0f), std::min(window.h - 28, 680.0f)};
  const Dialog dialog(excerpt(file_.name(), 48), window, size, shown);
  Answer answer;
  Rect body = dialog.body();
  if (!file_.path.empty()) {
    answer.encoding = encoding_choice("games.encoding", {body.right() - 200, body.y - 46, 200, 34},
                                      file_.encoding);
  }
  Rect footer = body.cut_bottom(38, 12);
  const Rect preview = body.cut_right(std::round(body.w * 0.23f), 16);
  draw_filter(body.cut_top(36, 10));
  const auto clicked = draw_table(body);
  confirmed_ = confirmed_ || (clicked && clicked == rows_.chosen());
  if (clicked) rows_.choose(clicked);

  const auto chosen = chosen_game();
  if (chosen) draw_preview(*chosen, preview);
  const bool readable = chosen && !file_.games->games()[*chosen].error;
  if (button("games.open", footer.cut_right(110, 10),
             {.label = "Open", .look = Button::Look::Primary, .enabled = readable}) ||
      (engine::frame_input().key == engine::Key::Enter && !choosing_encoding)) {
    confirmed_ = true;
  }
  if (!stale_ && !searching_.busy() && std::exchange(confirmed_, false) && readable) {
    answer.game = chosen;
  }
  answer.closed = button("games.close", footer.cut_right(100, 16), {.label = "Close"}) ||
                  (!choosing_encoding && dialog.dismissed());
  const auto warnings = file_.games->warnings();
  if (warnings.empty()) {
    std::string advice = "Up and Down choose a game, and Enter opens it.";
    if (const std::string_view key = info_of(Command::GameList).key_name; !key.empty()) {
      advice += fmt::format(" {} brings this list back.", key);
    }
    label(footer, advice);
  } else {
    engine::Canvas canvas = engine::window_canvas();
    const engine::Clip clip(canvas, footer);
    const TextStyle style = theme::kBody.coloured(palette::kSecond);
    const std::string text = warning_text(file_, 0, "at the top right") +
                             (warnings.size() > 1 ? " There are more warnings." : "");
    const float spare = std::max(0.0f, footer.h - canvas.paragraph_height(text, footer.w, style));
    canvas.paragraph(text, footer.min() + Vec2{0, spare / 2}, footer.w, style);
  }
  return answer;
}

void GameList::draw_filter(Rect row) {
  if (matches_.damaged > 0) {
    const std::string text = with_commas(matches_.damaged) + " with errors";
    const Button spec{.label = text,
                      .look = only_damaged_ ? Button::Look::Primary : Button::Look::Plain,
                      .tooltip = "Show only the games that cannot be read"};
    if (button("games.damaged", row.cut_right(button_width(spec), 12), spec)) {
      only_damaged_ = !only_damaged_;
      stale_ = true;
    }
  }
  const std::string total = with_commas(file_.count());
  const bool all = matches_.games.size() == file_.count();
  label(row.cut_right(132, 8),
        all ? total + (file_.count() == 1 ? " game" : " games")
            : fmt::format("{} of {}", with_commas(matches_.games.size()), total),
        theme::kLabel.at_right());
  if (filter_.draw("games.filter", row, "Type a player, an event, a year, a result or #number")) {
    stale_ = true;
  }
  if (stale_) engine::request_frame();
}

std::optional<std::size_t> GameList::draw_table(Rect rect) {
  using engine::Key;
  const auto games = file_.games->games();
  engine::Canvas canvas = engine::window_canvas();
  canvas.outline(rect, palette::kLine, theme::kRadius);
  const Rect headings = rect.cut_top(30);
  canvas.fill({rect.x, rect.y, rect.w, 1}, palette::kLine);
  draw_headings(games[chosen_game().value_or(0)].game, headings.inset(RowList::kMargin + 1, 0));
  if (matches_.games.empty() && !stale_ && !searching_.busy()) {
    label(rect, "No game matches that", theme::kLabel.centred());
  }
  const engine::Input& input = engine::frame_input();
  const bool for_filter =
      (input.key == Key::Home || input.key == Key::End) && !filter_.text().empty() && !input.ctrl;
  if (!for_filter) rows_.read_key(input.key, matches_.games.size());
  return rows_.draw("games.rows", rect.inset(1, 5), matches_.games.size(),
                    [&](std::size_t row, Rect place) {
                      draw_game_row(games[matches_.games[row]], matches_.games[row], place);
                    });
}

void GameList::draw_preview(std::size_t index, Rect rect) const {
  const storage::GameSummary& game = file_.games->games()[index];
  const engine::Clip clip(engine::window_canvas(), rect.inset(-8, 0));
  Column column(rect);
  const BoardView* view =
      game.game ? &sessions_->view(*game.game, Mode::Analysis).board() : nullptr;
  if (view != nullptr && !game.position.empty()) {
    draw_final_position(game, *view, column.row(rect.w, 12));
  }
  for (const Side side : kSides) {
    if (view == nullptr) break;
    Rect row = column.row(22, 4);
    view->draw_token(engine::window_canvas(), side, row.cut_left(row.h, 8));
    const std::string name = known_part(game.players[side]);
    label(row, name.empty() ? game.game->side_names[side] : name, theme::kStrong);
  }
  column.skip(4);
  for (const std::string& text : {known_part(game.event), known_part(game.date)}) {
    if (!text.empty()) column.paragraph(text, theme::kLabel, 2);
  }
  if (!game.error) return;
  column.skip(6);
  column.paragraph(excerpt(game.error->message, 400), theme::kBody.coloured(palette::kBad));
}

}  // namespace ply::ui
