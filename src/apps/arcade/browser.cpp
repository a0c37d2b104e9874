#include "apps/arcade/browser.hpp"

#include <fmt/format.h>

#include <chrono>
#include <memory>

#include "core/error.hpp"
#include "core/wake.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"
#include "storage/json_document.hpp"
#include "storage/link.hpp"

namespace ply::arcade {
namespace {

using storage::OrderedJson;

OrderedJson game_description(const ui::SessionView& view) {
  const GameSession& session = view.session();
  OrderedJson game{{"id", session.game().id},
                   {"plies", session.cursor().ply()},
                   {"over", session.ending().has_value()},
                   {"clicks", OrderedJson::array()}};
  if (session.human_to_move()) {
    for (const auto point : view.board().clicks_for(session.position().legal_moves().front())) {
      game["clicks"].push_back({point.x, point.y});
    }
  }
  for (const Side side : kSides) {
    OrderedJson& figures = game["searches"].emplace_back();
    if (const auto& search = session.seat(side).search) {
      figures = {{"nodes", search->report.counts.nodes}, {"seconds", search->report.seconds}};
    }
  }
  return game;
}

std::string opponent_in(const GameSession& session) {
  const auto human = session.lone_human();
  return human ? session.seat(opponent(*human)).player.text() : session.game().default_opponent;
}

struct PageArcade {
  explicit PageArcade(const Launch& launch)
      : window(launch.window), app(window, options_of(launch)) {}

  std::optional<float> frame() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> passed = now - std::exchange(last_frame, now);
    app.frame(window.wait(0.0f), passed.count());
    app.render();
    window.present();
    // A reload should follow the link again only until its game is in the library, or is left.
    if constexpr (platform::kInBrowser) {
      if (on_link &&
          (app.mode() != ui::Mode::Play || app.sessions().library().has(app.view().session()))) {
        on_link = false;
        platform::page::forget_link();
      }
    }
    return app.next_frame_in();
  }

  engine::Window window;
  ui::App app;
  bool on_link = true;
  std::chrono::steady_clock::time_point last_frame = std::chrono::steady_clock::now();
};

}  // namespace

void follow_link(ui::App& app, std::string_view link) {
  if (link.empty()) return;
  try {
    storage::Link parsed = storage::parse_link(link, app.sessions().games());
    Launch launch{.game = parsed.game, .opening = std::move(parsed.opening)};
    for (const Side side : kSides) {
      if (!parsed.players[side].empty()) launch.players[side] = parsed.players[side];
    }
    // A position that comes without players is a problem for the user to solve.
    const Side mover = GameCursor(*launch.opening).position().side_to_move();
    if (mover == Side::Second && launch.players == decltype(launch.players){}) {
      launch.players = {
          {opponent_in(app.sessions().view(*parsed.game, ui::Mode::Play).session()), "human"}};
    }
    set_up(app, launch);
    // A link without a clock opens an untimed game, whatever the user last played with.
    app.view().session().set_time_control(parsed.time_control);
  } catch (const InputError& error) {
    app.notices().post(fmt::format("That link does not work: {}.", error.what()));
  }
}

std::string describe(ui::App& app, const engine::Window& window, std::string_view widget) {
  OrderedJson shown{{"scale", window.scale()},
                    {"notice", app.toast().text()},
                    {"widget", nullptr},
                    {"game", nullptr}};
  if (const auto place = app.toolkit().find(widget))
    shown["widget"] = {place->centre().x, place->centre().y};
  if (app.mode() != ui::Mode::Lobby) shown["game"] = game_description(app.view());
  return storage::json_text(shown);
}

void start_in_page(const Launch& launch) {
  if constexpr (platform::kInBrowser) {
    set_wake_function(engine::Window::wake);
    const auto arcade = std::make_shared<PageArcade>(launch);
    follow_link(arcade->app, platform::page::link());
    platform::page::run({[arcade] { return arcade->frame(); },
                         [arcade](std::string_view widget) {
                           return describe(arcade->app, arcade->window, widget);
                         }});
  }
}

}  // namespace ply::arcade
