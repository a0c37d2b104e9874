#pragma once

#include <string>
#include <string_view>

#include "ai/outside/dialogue.hpp"
#include "games/chess/outside/options.hpp"

namespace ply::chess::outside {

/// The dialogue with a UCI engine.
class Connection final : public ply::outside::Dialogue {
 public:
  explicit Connection(const std::string& program);
  ~Connection() override;

  /// Waits until it has introduced itself, has ended any search and has obeyed all that was sent.
  void synchronise(const ply::outside::Patience& patience);
  const Options& options() const { return options_; }
  bool searching() const { return searching_; }

 private:
  void on_sent(std::string_view line) override;
  void on_heard(std::string_view line) override;

  Options options_;
  bool introducing_ = true;
  bool searching_ = false;
  bool pinged_ = false;
  bool settled_ = false;  // nothing has been sent since it last said that it was ready
};

}  // namespace ply::chess::outside
