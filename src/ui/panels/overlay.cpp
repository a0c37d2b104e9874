#include "ui/panels/overlay.hpp"

#include "engine/gui.hpp"
#include "play/game_session.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {
namespace {

PerSide<bool> human_seats(const GameSession& session) {
  return {
      {session.seat(Side::First).player.is_human(), session.seat(Side::Second).player.is_human()}};
}

}  // namespace

Overlay::Overlay(storage::FileWriter& writer) : services_{&writer} {
  tabs_.push_back(make_ai_tab(services_));
  tabs_.push_back(make_search_tab());
  analysis_tab_ = tabs_.emplace_back(make_analysis_tab(services_)).get();
  tree_tab_ = tabs_.emplace_back(make_tree_tab(services_)).get();
  tabs_.push_back(make_compare_tab(services_));
  tabs_.push_back(make_learn_tab(services_));
}

void Overlay::show_analysis(bool review) {
  show(analysis_tab_);
  services_.reviewing = review;
}

void Overlay::draw(GameSession& session, Rect rect) {
  constexpr float kPanelRadius = 14;
  focus_.follow(session);

  const Layer layer("overlay", rect, Layer::Depth::Front);
  draw_card(rect, kPanelRadius);

  rect = rect.inset(0, 4);
  choose_tab(session.game(), rect.cut_top(42, 12).inset(Tab::kMargin, 0));
  if (tab_->is_per_seat()) {
    choose_seat(session, rect.cut_top(34, theme::kGap).inset(Tab::kMargin, 0));
  }
  rect.cut_bottom(theme::kGap);
  tab_->draw(session, seat(), rect);
  if (std::exchange(services_.tab_done, false)) show(tabs_.front().get());
  focus_.note(session);
}

void Overlay::restore_board() {
  services_.tree_request.reset();  // the next screen may be another game's
  if (replaces_board()) show(tabs_.front().get());
}

void Overlay::show_tree(TreeRequest request) {
  services_.tree_request = std::move(request);
  show(tree_tab_);
}

void Overlay::show(Tab* tab) {
  if (tab_ != nullptr && tab_ != tab) tab_->leave();
  tab_ = tab;
}

void Overlay::choose_tab(const GameModule& game, Rect rect) {
  std::vector<Tab*> offered;
  std::vector<Option> titles;
  std::size_t chosen = 0;
  if (services_.tree_request) show(tree_tab_);
  if (game_tab_ != nullptr) {
    offered.push_back(game_tab_);
    titles.push_back(game_tab_->title());
  }
  for (const auto& tab : tabs_) {
    if (game_tab_ != nullptr && tab->is_per_seat()) continue;
    if (!tab->suits(game) || (tab->replaces_board() && !services_.miniature)) continue;
    if (tab.get() == tab_) chosen = offered.size();
    offered.push_back(tab.get());
    titles.push_back(tab->title());
  }
  show(offered[tab_bar("overlay.tab", rect, titles, chosen).value_or(chosen)]);
}

void Overlay::choose_seat(const GameSession& session, Rect rect) {
  const PerSide<bool> humans = human_seats(session);
  std::vector<Option> seats;
  seats.reserve(kSides.size());
  for (const Side side : kSides) {
    const char* human = humans[opponent(side)] ? ": Human" : ": You";
    seats.push_back({session.game().side_names[side] + (humans[side] ? human : ": AI")});
  }
  if (const auto picked =
          segmented("overlay.seat", rect, seats, static_cast<std::size_t>(seat()))) {
    focus_.choose(kSides[*picked]);
  }
}

}  // namespace ply::ui
