// FileController's dialogs: the list of games, the question of encoding, and failures.

#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/files/encoding_choice.hpp"
#include "ui/files/file_controller.hpp"
#include "ui/files/game_text.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {

std::string_view FileController::failure() const {
  const auto* failure = std::get_if<Failure>(&dialog_);
  return failure ? std::string_view(failure->message) : std::string_view();
}

void FileController::frame(Rect window, float shown, float dt) {
  if (std::holds_alternative<Listing>(dialog_)) {
    draw_list(window, shown);
  } else if (const auto* failure = std::get_if<Failure>(&dialog_)) {
    draw_failure(Failure(*failure), window, shown);  // A copy, since it may close itself.
  } else if (const auto* question = std::get_if<EncodingQuestion>(&dialog_)) {
    draw_encoding_question(*question, window, shown);
  } else if (auto* play_on = std::get_if<PlayOnDialog>(&dialog_)) {
    if (play_on->draw(window, shown)) return;
    if (const auto& remark = play_on->started()) {
      const SessionView& table = play_on->table();
      const GameSession& session = table.session();
      const auto source = source_of(sessions_->view(session.game(), Mode::Analysis));
      if (source && play_on->continues_file()) bindings_[&table] = {*source, session.game_number()};
      if (!remark->empty()) notices_->post(*remark);
      destination_ = {&session.game(), Mode::Play};
    }
    dialog_ = {};
  } else {
    job_.frame(window, dt);
  }
  if (busy()) engine::request_frame(1.0f / 30);
}

void FileController::draw_list(Rect window, float shown) {
  const OpenedFile file = file_.value();
  const GameList::Answer answer = list_.draw(window, shown);
  if (answer.closed) dialog_ = {};
  if (answer.game) show_game({file, *answer.game});
  if (answer.encoding) open_file(file.path, *answer.encoding);
}

void FileController::draw_encoding_question(EncodingQuestion question, Rect window, float shown) {
  const bool choosing = list_open();
  const OpenedGame* record = question.view->record();
  const OpenedFile file = record ? record->source.file : OpenedFile();
  const GameTree& game = question.view->session().cursor().tree();
  const bool whole = !first_undecoded(game);
  const Dialog dialog("Which encoding?", window, {580, 250}, shown);
  Rect body = dialog.body();
  Rect footer = body.cut_bottom(38, 20);
  const Rect sample = body.cut_bottom(36, 8);
  std::string_view advice =
      "Some letters of this game did not decode, and would be lost. Choose the file's encoding.";
  if (file.path.empty())
    advice =
        "Some letters of this game did not decode. To keep them, open the file that it came from.";
  if (whole)
    advice =
        "Every letter decodes now. If this does not read as it should, choose another encoding.";
  engine::window_canvas().paragraph(advice, body.min(), body.w);
  engine::window_canvas().fill(sample, palette::kWell, 6);
  const std::vector<std::string_view> texts = texts_of(game);
  label(sample.inset(12, 0), excerpt(texts[std::min(question.sample, texts.size() - 1)]),
        {.size = 14});

  const bool going_on = button("encoding.continue", footer.cut_right(whole ? 110 : 170, 10),
                               {.label = whole ? "Continue" : "Go on without them",
                                .look = whole ? Button::Look::Primary : Button::Look::Plain}) ||
                        (whole && !choosing && engine::frame_input().key == engine::Key::Enter);
  const bool cancelled = button("dialog.cancel", footer.cut_right(90, 10), {.label = "Cancel"});
  if (going_on || cancelled || (!choosing && dialog.dismissed())) dialog_ = {};
  if (going_on) pass_on(question.command, *question.view);
  if (file.path.empty()) return;
  if (const auto encoding =
          encoding_choice("encoding.choice", footer.cut_left(200), file.encoding)) {
    read_again(*question.view, *encoding);
  }
}

void FileController::draw_failure(const Failure& failure, Rect window, float shown) {
  constexpr float kWidth = 540;
  const bool choosing_encoding = list_open();
  const std::string text =
      as_sentence(failure.message) +
      (failure.unsaved ? "\n\nThe file is as it was, and the game is still on the board." : "");
  const float height = engine::foreground_canvas().paragraph_height(text, kWidth - 52);
  const Dialog dialog(failure.title, window, {kWidth, height + 152}, shown);
  Rect body = dialog.body();
  engine::window_canvas().paragraph(text, body.min(), body.w);
  Rect footer = body.cut_bottom(38);
  const bool closed = button("dialog.close", footer.cut_right(100, 10),
                             {.label = "Close", .look = Button::Look::Primary});
  if (closed || (!choosing_encoding &&
                 (dialog.dismissed() || engine::frame_input().key == engine::Key::Enter))) {
    dialog_ = {};
  }
  if (failure.unsaved != nullptr &&
      button("failure.save_as", footer.cut_right(140), {.label = "Save elsewhere"})) {
    dialog_ = {};
    ask_to_save(*failure.unsaved);
  }
  if (!failure.unread) return;
  if (const auto encoding =
          encoding_choice("failure.encoding", footer.cut_left(200), failure.unread->encoding)) {
    open_file(failure.unread->path, *encoding);
  }
}

}  // namespace ply::ui
