#include <array>

#include "ui/panels/analysis_pages.hpp"
#include "ui/panels/evaluation_page.hpp"
#include "ui/panels/tab.hpp"

namespace ply::ui {
namespace {

class AnalysisTab final : public Tab {
 public:
  explicit AnalysisTab(TabServices& services) : services_(&services) {}

  Option title() const override {
    return {"Analyse",
            "What each move is worth and why, what makes up the score, and a review of the game."};
  }
  bool suits(const GameModule& /*game*/) const override {
    return services_->analysis_runner != nullptr;
  }
  bool is_per_seat() const override { return false; }

  void draw(GameSession& session, Side side, Rect rect) override {
    static const std::array kPages{Option{"This position"}, Option{"Why this score?"},
                                   Option{"Game review"}};
    bool& reviewing = services_->reviewing;
    const Rect row = rect.cut_top(34, theme::kGap).inset(kMargin, 0);
    const std::size_t unless_reviewing = evaluating_ ? 1 : 0;
    if (const auto page =
            segmented("analysis.page", row, kPages, reviewing ? 2 : unless_reviewing)) {
      evaluating_ = *page == 1;
      reviewing = *page == 2;
    }
    if (reviewing) {
      draw_review_page(session, *services_, rect);
    } else if (evaluating_) {
      evaluation_.draw(session, side, *services_, rect);
    } else {
      draw_position_page(session, *services_, rect);
    }
  }

 private:
  TabServices* services_;
  bool evaluating_ = false;  // unless it is reviewing
  EvaluationPage evaluation_;
};

}  // namespace

std::unique_ptr<Tab> make_analysis_tab(TabServices& services) {
  return std::make_unique<AnalysisTab>(services);
}

}  // namespace ply::ui
