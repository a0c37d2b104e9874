#include <array>

#include "ui/panels/analysis_pages.hpp"
#include "ui/panels/tab.hpp"

namespace ply::ui {
namespace {

class AnalysisTab final : public Tab {
 public:
  explicit AnalysisTab(TabServices& services) : services_(&services) {}

  Option title() const override {
    return {"Analyse", "What each move is worth and why, and a review of the game."};
  }
  bool suits(const GameModule& /*game*/) const override {
    return services_->analysis_runner != nullptr;
  }
  bool is_per_seat() const override { return false; }

  void draw(GameSession& session, Side /*side*/, Rect rect) override {
    static const std::array kPages{Option{"This position"}, Option{"Game review"}};
    bool& reviewing = services_->reviewing;
    const Rect row = rect.cut_top(34, theme::kGap).inset(kMargin, 0);
    if (const auto page = segmented("analysis.page", row, kPages, reviewing ? 1 : 0)) {
      reviewing = *page == 1;
    }
    (reviewing ? draw_review_page : draw_position_page)(session, *services_, rect);
  }

 private:
  TabServices* services_;
};

}  // namespace

std::unique_ptr<Tab> make_analysis_tab(TabServices& services) {
  return std::make_unique<AnalysisTab>(services);
}

}  // namespace ply::ui
