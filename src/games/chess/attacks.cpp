#include "games/chess/attacks.hpp"

#include <span>

namespace ply::chess {
namespace {

struct Step {
  int file;
  int rank;
};

constexpr std::array<Step, 4> kBishopSteps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Step, 4> kRookSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Step, 8> kKnightSteps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

// Found by trying sparse random numbers until one gave no two different attack sets the same index.
// The tests check every arrangement of blockers.
constexpr PerSquare<std::uint64_t> kBishopMagics{
    0x0002820444008200, 0x1044104222002830, 0x0838028102102201, 0x000C410060104000,
    0xA60404200C200100, 0x008288210801C084, 0x110E02122004201B, 0xA002010042108401,
    0x0000301010188090, 0x0406100208004084, 0x0000120802082444, 0x0A000A0A12008040,
    0x0C000C1044450023, 0x4082812460203000, 0x04062112980C4000, 0x4084011041104800,
    0x200418480808C800, 0x0411001210050114, 0x0021002800440080, 0x1801000820420046,
    0x00340002010C2400, 0x1020402080602000, 0x00820401008A2140, 0x000908020C820100,
    0x0010120040440120, 0x00040401A0881080, 0x8042010048004400, 0x0012002062008200,
    0x844D010000104011, 0x0810021015080208, 0x0040840000A60840, 0x800481002A1301A0,
    0x4821184100A0A402, 0x2004242000020240, 0x0010129000480047, 0x0002020080080080,
    0x0098110040040042, 0x9120204080290080, 0x0002940110040080, 0x0604041080002480,
    0x202410044480D008, 0x0904012808B00200, 0x02200C0044000800, 0x016C044010400A09,
    0x0001441008881400, 0x40A000B016802041, 0x0002241802080084, 0x02880A0052000051,
    0x8000480410880008, 0x0100808801101841, 0x8120920084041000, 0x0000083420880001,
    0x0081002002048002, 0x030B401002508023, 0x1010040114440870, 0x1402020802108030,
    0x0010140404020900, 0x08020020A2082000, 0x8008000046080440, 0x5000101014460800,
    0x0101090840982220, 0x0C40004008010110, 0x000120A001410102, 0x1410120808440440,
};
constexpr PerSquare<std::uint64_t> kRookMagics{
    0x0A00110020804200, 0x0140400010002000, 0x0200084020820410, 0xC100080410010120,
    0x1280080080040002, 0x3100082400220100, 0x4A00210084180E00, 0x2080010000204080,
    0x1200800040008020, 0x1448808040002000, 0x2001803000812000, 0x0000801000800804,
    0x0018800401800801, 0x0001000400080300, 0x800A808002000F00, 0x000A001243088402,
    0x0000248004400480, 0x0810054001C42000, 0x2201050040200012, 0x0810024008040041,
    0x0080050008010011, 0x8820808004000200, 0x49310C0001080A10, 0x006002000C224581,
    0x0200209080004000, 0x0040004100208101, 0x0780200100104100, 0x60A1500180080080,
    0x0022710100058800, 0x8000020080040080, 0x8115000100020004, 0x0882088200004904,
    0x8080400082800022, 0x0840400183802000, 0x0010002001010040, 0x1100210009001000,
    0x1408000880800400, 0x0040800400800201, 0x0014800100800200, 0x2001000049001882,
    0x0000208040008000, 0x5100400081030024, 0x2A20008010088020, 0x0020100008008080,
    0x0864008008008004, 0x0002000400028080, 0x0006083001140012, 0x2D0000A100420004,
    0x0008800040082080, 0x0000400080200180, 0x0420100884200080, 0x0000080080100080,
    0x08C0080080040080, 0x0803C20080440080, 0x0280011002187400, 0x82004C0100804600,
    0x4820820040110822, 0x0000110042002082, 0x0000402000081101, 0x1040100004210009,
    0x2201002800500215, 0x0009000802840041, 0x104010084200B104, 0x4061050C00842042,
};

/// The squares reached by repeating each step, up to and including the first occupied one.
Bitboard slide(Square from, std::span<const Step> steps, Bitboard occupied) {
  Bitboard reached = 0;
  for (const Step step : steps) {
    int file = file_of(from);
    int rank = rank_of(from);
    while (on_board(file += step.file, rank += step.rank)) {
      reached |= bit(square_at(file, rank));
      if (contains(occupied, square_at(file, rank))) break;
    }
  }
  return reached;
}

Bitboard leap(Square from, std::span<const Step> steps) { return slide(from, steps, kAllSquares); }

void fill_lines(AttackTables& tables, Square from, std::span<const Step> steps) {
  for (const Step step : steps) {
    const Bitboard ray = slide(from, {&step, 1}, 0);
    for (const Square to : Squares(ray)) {
      tables.ray[from][to] = ray;
      tables.between[from][to] = slide(from, {&step, 1}, bit(to)) ^ bit(to);
    }
  }
}

Magic make_magic(Square from, std::span<const Step> steps, std::uint64_t multiplier,
                 std::uint32_t offset) {
  // A piece on the last square of a ray hides nothing.
  const Bitboard ends = ((rank_squares(0) | rank_squares(7)) & ~rank_squares(rank_of(from))) |
                        ((file_squares(0) | file_squares(7)) & ~file_squares(file_of(from)));
  const Bitboard rays = slide(from, steps, 0);
  const auto shift = static_cast<std::uint32_t>(64 - std::popcount(rays & ~ends));
  return {rays & ~ends, multiplier, shift, offset, rays};
}

/// Returns the number of entries that `magic` uses. Needs the lines from `from`.
std::uint32_t fill_slider(AttackTables& tables, Square from, const Magic& magic) {
  // Subtracting the mask steps through its subsets in rising order. So each one comes after the
  // subset without its lowest blocker, and its attacks are those less what that blocker hides.
  tables.slider[magic.index(0)] = magic.rays;
  std::uint32_t entries = 1;
  for (Bitboard set = 0; (set = (set - magic.blockers) & magic.blockers) != 0; ++entries) {
    const Square blocker = first_square(set);
    const Bitboard hidden =
        tables.ray[from][blocker] ^ tables.between[from][blocker] ^ bit(blocker);
    tables.slider[magic.index(set)] = tables.slider[magic.index(set ^ bit(blocker))] & ~hidden;
  }
  return entries;
}

}  // namespace

AttackTables::AttackTables() noexcept {
  std::uint32_t used = 0;
  for (const Square from : Squares(kAllSquares)) {
    for (const Side side : kSides) {
      pawn[side][from] = forward(side, west(bit(from)) | east(bit(from)));
    }
    knight[from] = leap(from, kKnightSteps);
    king[from] = leap(from, kBishopSteps) | leap(from, kRookSteps);
    fill_lines(*this, from, kBishopSteps);
    fill_lines(*this, from, kRookSteps);
    bishop[from] = make_magic(from, kBishopSteps, kBishopMagics[from], used);
    used += fill_slider(*this, from, bishop[from]);
    rook[from] = make_magic(from, kRookSteps, kRookMagics[from], used);
    used += fill_slider(*this, from, rook[from]);
  }
}

}  // namespace ply::chess
