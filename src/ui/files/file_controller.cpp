#include "ui/files/file_controller.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <filesystem>

#include "analysis/setup.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"
#include "storage/comparison.hpp"
#include "storage/link.hpp"
#include "ui/controls.hpp"
#include "ui/files/encoding_choice.hpp"
#include "ui/files/game_text.hpp"
#include "ui/files/saving.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::ui {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSaveExtension = ".json";

/// The whole tree, with its players named in words.
GameTree game_at(const SessionView& view) {
  GameTree game = view.session().record();
  GameInfo& info = game.info();
  if (view.record() == nullptr && info.tag("Date").empty()) info.set_tag("Date", today());
  for (const Side side : kSides) {
    std::string name = player_name(view.session().game(), info, side);
    if (!name.empty()) info.set_tag(storage::name_tag(side), std::move(name));
  }
  return game;
}

/// Its moves, if the game has transcripts and one would lose no variation, comment or set-up.
std::optional<std::vector<Move>> bare_moves(const GameTree& tree, const GameModule& game) {
  if (game.transcript == nullptr || tree.start().hash() != game.start_position().hash())
    return std::nullopt;
  std::vector<Move> moves = tree.main_line();
  const auto nodes = tree.subtree();
  const bool annotated = std::ranges::any_of(nodes, [&](NodeId node) {
    return !tree.notes(node).comment.empty() || !tree.notes(node).marks.empty();
  });
  if (annotated || moves.empty() || nodes.size() != moves.size() + 1) return std::nullopt;
  return moves;
}

/// Whether a text is a record of games, and not a position or a few moves.
bool is_record(std::string_view text) {
  constexpr std::size_t kLongestSetUp = 4096;
  if (text.size() > kLongestSetUp) return true;
  const bool lists_numbers =
      text.find_first_not_of("0123456789,[]() \r\n") == std::string_view::npos;
  return !lists_numbers && text.find_first_of("[{($") != std::string_view::npos;
}

bool can_set_up(const GameModule& game, std::string_view text) {
  try {
    analysis::read_game(game, text);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string link_to(const GameSession& session) {
  storage::Link link{&session.game(), up_to_cursor(session)};
  // An analysis board seats nobody, so whoever follows the link keeps their own opponent.
  if (!session.analysing()) {
    for (const Side side : kSides) link.players[side] = session.seat(side).player.text();
    link.time_control = session.referee().time_control();
  }
  return storage::link_text(link);
}

FileController::FileController(Sessions& sessions, FilePicker& picker, storage::FileWriter& writer)
    : formats_(sessions.formats()),
      sessions_(&sessions),
      picker_(&picker),
      notices_(&writer.notices()),
      list_(sessions),
      job_(writer) {}

void FileController::obey(Command command, SessionView* shown) {
  if (command == Command::Paste) {
    if (const char* text = ImGui::GetClipboardText()) paste(text, shown);
  }
  if (formats_ == nullptr) return;
  if (command == Command::Open) ask_to_open();
  if (command == Command::GameList) show_list(shown);
  if (shown == nullptr) return;
  switch (command) {
    case Command::Save:
    case Command::SaveAs:
    case Command::CopyGame:
    case Command::PlayOn: {
      const OpenedGame* record = shown->record();
      // The library's copy of such a game has no file.
      const bool misencoded = record == nullptr || record->source.file.games->misencoded();
      if (const auto sample =
              misencoded ? first_undecoded(shown->session().cursor().tree()) : std::nullopt) {
        dialog_ = EncodingQuestion{shown, command, *sample};
      } else {
        pass_on(command, *shown);
      }
      break;
    }
    case Command::CopyPosition:
      ImGui::SetClipboardText(shown->session().position().text().c_str());
      notices_->post("Copied the position");
      break;
    case Command::CopyLink:
      if constexpr (platform::kInBrowser) {
        platform::page::write_clipboard(platform::page::address() + '#' +
                                        link_to(shown->session()));
        notices_->post("Copied a link to this position");
      }
      break;
    case Command::PreviousGame: show_neighbour(*shown, -1); break;
    case Command::NextGame: show_neighbour(*shown, 1); break;
    default: break;
  }
}

/// Carries out a command that takes the game somewhere else.
void FileController::pass_on(Command command, SessionView& view) {
  const GameSession& session = view.session();
  if (command == Command::Save) save(view);
  if (command == Command::SaveAs) ask_to_save(view);
  if (command == Command::CopyGame) copy_game(view);
  if (command == Command::PlayOn && session.analysing() && !session.ending()) {
    dialog_.emplace<PlayOnDialog>(view, sessions_->view(session.game(), Mode::Play));
  }
}

void FileController::ask_to_open() {
  FileRequest request{FileRequest::Purpose::Open, "Open a game", kSaveExtension, "",
                      [this](const std::string& path) {
                        const auto known = encodings_.find(path);
                        open_file(path, known == encodings_.end() ? "" : known->second);
                      }};
  for (const GameModule* game : sessions_->games()) {
    const std::string extension = formats_->extension_of(*game);
    if (extension != kSaveExtension) request.more_extensions.push_back(extension);
  }
  picker_->open(std::move(request));
}

void FileController::open_file(const std::string& path, const std::string& encoding) {
  read({nullptr, path, encoding}, {}, std::bind_front(&FileController::opened, this));
}

void FileController::read_again(SessionView& view, const std::string& encoding) {
  const GameSource old = view.record()->source;
  const auto* asked = std::get_if<EncodingQuestion>(&dialog_);
  const auto question = asked ? std::optional(*asked) : std::nullopt;
  read(
      {nullptr, old.file.path, encoding}, {}, [this, &view, old, question](const OpenedFile& file) {
        const GameSource now{file, old.index};
        const GameTree before = old.file.games->load(old.index);
        const auto after = now.index < file.count() && !now.summary().error
                               ? std::optional(file.games->load(now.index))
                               : std::nullopt;
        if (!after || !storage::same_start(before, *after) ||
            before.main_line() != after->main_line()) {
          dialog_ =
              Failure{"Cannot read that game", "the file does not have this game in that encoding"};
          return;
        }
        redecode(view.session().editor(), before, *after);
        view.set_record(std::make_shared<const OpenedGame>(now));
        if (const auto bound = source_of(view); bound && bound->file.path == file.path) {
          bindings_[&view].source = now;
        }
        encodings_[file.path] = file.encoding;
        file_ = file;
        if (question) dialog_ = *question;
      });
}

void FileController::paste(std::string text, const SessionView* shown) {
  if (!is_record(text)) {
    const auto games = sessions_->games();
    const GameModule* game = shown ? &shown->session().game() : nullptr;
    // Digits suit more than one game, so a mistake in them must not change the game on show.
    const bool digits = trim(text).find_first_not_of("0123456789 ") == std::string_view::npos;
    if (game == nullptr || (!digits && !can_set_up(*game, text))) {
      const auto other =
          std::ranges::find_if(games, [&](const auto* each) { return can_set_up(*each, text); });
      if (other != games.end()) game = *other;
    }
    if (game != nullptr) {
      destination_ = {game, Mode::Play, std::move(text)};
      return;
    }
  }
  read({}, std::move(text), std::bind_front(&FileController::opened, this));
}

void FileController::read(OpenedFile file, std::string text,
                          std::function<void(const OpenedFile&)> then) {
  if (formats_ == nullptr || job_.saving()) return;
  picker_->close();
  dialog_ = {};
  const std::string name = excerpt(file.name());
  job_.start(FileJob::Kind::Open, name,
             [this, formats = formats_, file = std::move(file), text = std::move(text),
              then = std::move(then)](storage::OpenOptions options) mutable -> FileJob::Completion {
               try {
                 options.encoding = file.encoding;
                 file.games = file.path.empty() ? formats->open_text(std::move(text), options)
                                                : formats->open_file(file.path, options);
                 file.path = platform::real_path(file.path).string();
                 return [file, then] {
                   if (file.games) then(file);
                 };
               } catch (const std::exception& error) {
                 Failure failure{file.path.empty() ? "Nothing to paste" : "Cannot open that",
                                 error.what()};
                 std::error_code absent;
                 if (fs::is_regular_file(file.path, absent)) failure.unread = file;
                 return [this, failure] { dialog_ = failure; };
               }
             });
}

void FileController::opened(const OpenedFile& file) {
  if (!file.path.empty()) {
    encodings_[file.path] = file.encoding;
    picker_->set_folder(fs::path(file.path).parent_path().string());
  }
  if (file.count() == 1) {
    show_game({file, 0});
  } else {
    file_ = file;
    show_list(nullptr);
  }
}

void FileController::show_game(const GameSource& source) {
  try {
    GameTree tree = source.file.games->load(source.index);
    const GameModule& game = *source.summary().game;
    // A game picked from many is there to be read, and a single one to be taken up.
    if (source.file.count() > 1 && source.summary().result != "*") {
      tree.info().bookmark = NodeId::Root;
    }
    SessionView& view = sessions_->view(game, Mode::Analysis);
    // A result that only the board shows must still mark it as a game that was played.
    if (const auto outcome = tree.outcome(); outcome && tree.info().tag("Result").empty()) {
      tree.info().set_tag("Result", std::string(storage::result_text(outcome)));
    }
    view.session().load(std::move(tree));
    view.set_record(std::make_shared<const OpenedGame>(source));
    bindings_[&view] = {source, view.session().game_number()};
    file_ = source.file;
    dialog_ = {};
    destination_ = {&game, Mode::Analysis};
  } catch (const InputError& error) {
    Failure failure{"Cannot read that game", error.what()};
    if (!source.file.path.empty()) failure.unread = source.file;
    dialog_ = std::move(failure);
  }
}

void FileController::show_neighbour(const SessionView& shown, int step) {
  if (shown.record() == nullptr) return;
  GameSource next{shown.record()->source.file, shown.record()->source.index};
  // Past the first game, the index wraps round to beyond the last.
  for (next.index += step; next.index < next.file.count(); next.index += step) {
    if (!next.summary().error) break;
    notices_->post(fmt::format("Game {} has an error, which the list shows.", next.index + 1));
  }
  if (next.index < next.file.count()) show_game(next);
}

void FileController::show_list(const SessionView* shown) {
  if (!file_) {
    ask_to_open();
    return;
  }
  const auto source = shown ? source_of(*shown) : std::nullopt;
  const bool in_it = source && source->file.path == file_->path;
  list_.show(*file_, in_it ? std::optional(source->index) : std::nullopt);
  dialog_ = Listing{};
}

std::optional<GameSource> FileController::source_of(const SessionView& view) const {
  const auto found = bindings_.find(&view);
  if (found == bindings_.end()) return std::nullopt;
  const Binding& binding = found->second;
  const bool holds = binding.game_number == view.session().game_number();
  return holds ? std::optional(binding.source) : std::nullopt;
}

void FileController::save(SessionView& view) {
  const auto source = source_of(view);
  if (source && !source->file.path.empty()) {
    write(view, {game_at(view), source, source->file.path});
  } else {
    ask_to_save(view);
  }
}

void FileController::ask_to_save(SessionView& view) {
  const GameModule& game = view.session().game();
  const auto writer = [this, &view](bool keep_contents) {
    return [this, &view, keep_contents](const std::string& path) {
      write(view, {game_at(view), source_of(view), path, keep_contents});
    };
  };
  const std::string extension = formats_->extension_of(game);
  FileRequest request{FileRequest::Purpose::Save, "Save the game", extension,
                      game.id + '-' + today('-') + extension, writer(false)};
  if (extension != kSaveExtension) request.more_extensions = {kSaveExtension};
  request.on_added = writer(true);
  for (const auto& [path, encoding] : encodings_) request.never_replaced.push_back(path);
  picker_->open(std::move(request));
}

void FileController::write(SessionView& view, SaveOrder order) {
  if (const auto known = encodings_.find(order.path); known != encodings_.end()) {
    order.encoding = known->second;
  }
  const auto saved = [this, &view,
                      number = view.session().game_number()](const SaveReceipt& receipt) {
    notices_->post(receipt.message);
    if (!receipt.source) return;
    const OpenedFile& file = receipt.source->file;
    encodings_[file.path] = file.encoding;
    bindings_[&view] = {*receipt.source, number};
    if (!file_ || file_->path == file.path) file_ = file;
    const OpenedGame* record = view.record();
    if (record != nullptr && record->source.file.path == file.path &&
        !receipt.source->summary().error) {
      view.set_record(std::make_shared<const OpenedGame>(*receipt.source));
    }
  };
  const std::string name = excerpt(fs::path(order.path).filename().string());
  job_.start(FileJob::Kind::Save, name,
             [this, &view, saved, formats = formats_, order = std::move(order)](
                 const storage::OpenOptions& options) -> FileJob::Completion {
               try {
                 const auto receipt = save_game(*formats, order, options);
                 if (receipt) return std::bind_front(saved, *receipt);
                 return [this] { notices_->post("Not saved"); };
               } catch (const std::exception& error) {
                 const Failure failure{"Not saved", error.what(), std::nullopt, &view};
                 return [this, failure] { dialog_ = failure; };
               }
             });
}

void FileController::copy_game(const SessionView& view) {
  try {
    const GameModule& game = view.session().game();
    const GameTree tree = game_at(view);
    const auto moves = bare_moves(tree, game);
    const std::string text = moves ? game.transcript(*moves) : formats_->text_of(tree);
    ImGui::SetClipboardText(text.c_str());
    notices_->post("Copied the game");
  } catch (const InputError& error) {
    notices_->post(as_sentence(error.what()));
  }
}

}  // namespace ply::ui
