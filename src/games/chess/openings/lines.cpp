#include "games/chess/openings/lines.hpp"

#include "core/text.hpp"

namespace ply::chess {
namespace {

/// On each row: the code in the Encyclopaedia of Chess Openings, the name, a bar and the moves.
constexpr std::string_view kOpeningRows = R"(
A00 Anderssen's Opening|a3
A00 Ware Opening|a4
A00 Polish Opening|b4
A00 Saragossa Opening|c3
A00 Mieses Opening|d3
A00 Van't Kruijs Opening|e3
A00 Barnes Opening|f3
A00 Hungarian Opening|g3
A00 Grob Opening|g4
A00 Clemenz Opening|h3
A00 Kádas Opening|h4
A00 Sodium Attack|Na3
A00 Van Geet Opening|Nc3
A00 Amar Opening|Nh3
A01 Nimzo-Larsen Attack|b3
A01 Nimzo-Larsen Attack: Modern Variation|b3 e5
A01 Nimzo-Larsen Attack: Classical Variation|b3 d5
A02 Bird Opening|f4
A02 Bird Opening: From's Gambit|f4 e5
A03 Bird Opening: Dutch Variation|f4 d5
A04 Zukertort Opening|Nf3
A04 Zukertort Opening: Sicilian Invitation|Nf3 c5
A05 Zukertort Opening|Nf3 Nf6
A06 Zukertort Opening|Nf3 d5
A06 Zukertort Opening: Tennison Gambit|e4 d5 Nf3
A06 Nimzo-Larsen Attack: Classical Variation|Nf3 d5 b3
A07 King's Indian Attack|Nf3 d5 g3
A07 King's Indian Attack: Yugoslav Variation|Nf3 Nf6 g3 d5 Bg2 c6 O-O Bg4
A08 King's Indian Attack: Sicilian Variation|Nf3 d5 g3 c5 Bg2
A09 Réti Opening|Nf3 d5 c4
A09 Réti Opening: Advance Variation|Nf3 d5 c4 d4
A09 Réti Opening: Réti Accepted|Nf3 d5 c4 dxc4
A10 English Opening|c4
A10 English Opening: Anglo-Dutch Defense|c4 f5
A10 English Opening: Anglo-Scandinavian Defense|c4 d5
A10 English Opening: Great Snake Variation|c4 g6
A11 English Opening: Caro-Kann Defensive System|c4 c6
A13 English Opening: Agincourt Defense|c4 e6
A14 English Opening: Neo-Catalan Declined|c4 e6 Nf3 d5 g3 Nf6 Bg2 Be7 O-O
A15 English Opening: Anglo-Indian Defense|c4 Nf6
A16 English Opening: Anglo-Indian Defense, Queen's Knight Variation|c4 Nf6 Nc3
A18 English Opening: Mikenas-Carls Variation|c4 Nf6 Nc3 e6 e4
A20 English Opening: King's English Variation|c4 e5
A21 English Opening: King's English Variation, Reversed Sicilian|c4 e5 Nc3
A22 English Opening: King's English Variation, Two Knights Variation|c4 e5 Nc3 Nf6
A25 English Opening: King's English Variation, Reversed Closed Sicilian|c4 e5 Nc3 Nc6
A26 English Opening: King's English Variation, Botvinnik System|c4 e5 Nc3 Nc6 g3 g6 Bg2 Bg7 d3 d6 e4
A28 English Opening: King's English Variation, Four Knights Variation|c4 e5 Nc3 Nf6 Nf3 Nc6
A29 English Opening: King's English Variation, Reversed Dragon|c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5
A30 English Opening: Symmetrical Variation|c4 c5
A30 English Opening: Symmetrical Variation, Hedgehog Defense|c4 c5 Nf3 Nf6 g3 b6 Bg2 Bb7 Nc3 e6 O-O Be7
A36 English Opening: Symmetrical Variation, Ultra-Symmetrical Variation|c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7
A40 Queen's Pawn Game|d4
A40 Englund Gambit|d4 e5
A40 Englund Gambit: Main Line|d4 e5 dxe5 Nc6 Nf3 Qe7
A40 Horwitz Defense|d4 e6
A40 Kangaroo Defense|d4 e6 c4 Bb4+
A40 English Defense|d4 b6
A40 Mikenas Defense|d4 Nc6
A40 Polish Defense|d4 b5
A40 Queen's Pawn Game: Modern Defense|d4 g6
A41 Queen's Pawn Game|d4 d6
A41 Rat Defense: English Rat|d4 d6 c4 e5
A42 Modern Defense: Averbakh System|d4 g6 c4 Bg7 Nc3 d6 e4
A43 Benoni Defense: Old Benoni|d4 c5
A43 Benoni Defense: Old Benoni|d4 c5 d5
A45 Indian Defense|d4 Nf6
A45 Indian Defense: Accelerated London System|d4 Nf6 Bf4
A45 Trompowsky Attack|d4 Nf6 Bg5
A46 Indian Defense: Knights Variation|d4 Nf6 Nf3
A46 Indian Defense: London System|d4 Nf6 Nf3 e6 Bf4
A46 Torre Attack|d4 Nf6 Nf3 e6 Bg5
A48 East Indian Defense|d4 Nf6 Nf3 g6
A48 London System|d4 Nf6 Nf3 g6 Bf4
A48 Torre Attack: Fianchetto Defense|d4 Nf6 Nf3 g6 Bg5
A50 Indian Defense: Normal Variation|d4 Nf6 c4
A50 Mexican Defense|d4 Nf6 c4 Nc6
A51 Indian Defense: Budapest Defense|d4 Nf6 c4 e5
A52 Indian Defense: Budapest Defense, Rubinstein Variation|d4 Nf6 c4 e5 dxe5 Ng4 Bf4
A53 Old Indian Defense|d4 Nf6 c4 d6
A55 Old Indian Defense: Normal Variation|d4 Nf6 c4 d6 Nc3 e5 Nf3 Nbd7 e4
A56 Benoni Defense|d4 Nf6 c4 c5
A56 Benoni Defense: Czech Benoni Defense|d4 Nf6 c4 c5 d5 e5
A57 Benko Gambit|d4 Nf6 c4 c5 d5 b5
A58 Benko Gambit Accepted: Fully Accepted Variation|d4 Nf6 c4 c5 d5 b5 cxb5 a6 bxa6
A60 Benoni Defense: Modern Variation|d4 Nf6 c4 c5 d5 e6
A65 Benoni Defense: King's Pawn Line|d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6 e4 g6
A80 Dutch Defense|d4 f5
A80 Dutch Defense: Hopton Attack|d4 f5 Bg5
A81 Dutch Defense: Fianchetto Attack|d4 f5 g3
A82 Dutch Defense: Staunton Gambit|d4 f5 e4
A84 Dutch Defense: Normal Variation|d4 f5 c4 Nf6
A87 Dutch Defense: Leningrad Variation|d4 f5 c4 Nf6 g3 g6 Bg2 Bg7 Nf3
A90 Dutch Defense: Stonewall Variation|d4 f5 c4 Nf6 g3 e6 Bg2 d5
A91 Dutch Defense: Classical Variation|d4 f5 c4 Nf6 g3 e6 Bg2 Be7
B00 King's Pawn Game|e4
B00 Nimzowitsch Defense|e4 Nc6
B00 Nimzowitsch Defense: Scandinavian Variation|e4 Nc6 d4 d5
B00 Nimzowitsch Defense: Kennedy Variation|e4 Nc6 d4 e5
B00 Owen Defense|e4 b6
B00 Owen Defense|e4 b6 d4 Bb7
B00 St. George Defense|e4 a6
B00 Barnes Defense|e4 f6
B00 Borg Defense|e4 g5
B00 Carr Defense|e4 h6
B00 Duras Gambit|e4 f5
B00 Goldsmith Defense|e4 h5
B00 Ware Defense|e4 a5
B00 Pirc Defense|e4 d6
B01 Scandinavian Defense|e4 d5
B01 Scandinavian Defense: Mieses-Kotroc Variation|e4 d5 exd5 Qxd5
B01 Scandinavian Defense: Main Line|e4 d5 exd5 Qxd5 Nc3 Qa5
B01 Scandinavian Defense: Classical Variation|e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 Bf5
B01 Scandinavian Defense: Valencian Variation|e4 d5 exd5 Qxd5 Nc3 Qd8
B01 Scandinavian Defense: Gubinsky-Melts Defense|e4 d5 exd5 Qxd5 Nc3 Qd6
B01 Scandinavian Defense: Modern Variation|e4 d5 exd5 Nf6
B01 Scandinavian Defense: Marshall Variation|e4 d5 exd5 Nf6 d4 Nxd5
B01 Scandinavian Defense: Portuguese Gambit|e4 d5 exd5 Nf6 d4 Bg4
B01 Scandinavian Defense: Icelandic-Palme Gambit|e4 d5 exd5 Nf6 c4 e6
B02 Alekhine Defense|e4 Nf6
B02 Alekhine Defense: Scandinavian Variation|e4 Nf6 Nc3 d5
B02 Alekhine Defense: Two Pawns Attack|e4 Nf6 e5 Nd5 c4
B03 Alekhine Defense: Exchange Variation|e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 exd6
B03 Alekhine Defense: Four Pawns Attack|e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 f4
B04 Alekhine Defense: Modern Variation|e4 Nf6 e5 Nd5 d4 d6 Nf3
B06 Modern Defense|e4 g6
B06 Modern Defense|e4 g6 d4 Bg7
B06 Modern Defense: Standard Defense|e4 g6 d4 Bg7 Nc3 d6
B07 Pirc Defense|e4 d6 d4 Nf6
B07 Pirc Defense|e4 d6 d4 Nf6 Nc3 g6
B07 Pirc Defense: 150 Attack|e4 d6 d4 Nf6 Nc3 g6 Be3 c6 Qd2
B07 Czech Defense|e4 d6 d4 Nf6 Nc3 c6
B07 Lion Defense|e4 d6 d4 Nf6 Nc3 Nbd7
B08 Pirc Defense: Classical Variation|e4 d6 d4 Nf6 Nc3 g6 Nf3
B08 Pirc Defense: Classical Variation, Quiet System|e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O O-O
B09 Pirc Defense: Austrian Attack|e4 d6 d4 Nf6 Nc3 g6 f4
B10 Caro-Kann Defense|e4 c6
B10 Caro-Kann Defense: Hillbilly Attack|e4 c6 Bc4
B10 Caro-Kann Defense: Accelerated Panov Attack|e4 c6 c4
B10 Caro-Kann Defense: Two Knights Attack|e4 c6 Nc3 d5 Nf3
B11 Caro-Kann Defense: Two Knights Attack, Mindeno Variation|e4 c6 Nc3 d5 Nf3 Bg4
B12 Caro-Kann Defense|e4 c6 d4 d5
B12 Caro-Kann Defense: Advance Variation|e4 c6 d4 d5 e5
B12 Caro-Kann Defense: Advance Variation, Short Variation|e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2
B12 Caro-Kann Defense: Advance Variation, Tal Variation|e4 c6 d4 d5 e5 Bf5 h4
B12 Caro-Kann Defense: Advance Variation, Botvinnik-Carls Defense|e4 c6 d4 d5 e5 c5
B12 Caro-Kann Defense: Fantasy Variation|e4 c6 d4 d5 f3
B13 Caro-Kann Defense: Exchange Variation|e4 c6 d4 d5 exd5
B13 Caro-Kann Defense: Exchange Variation, Rubinstein Variation|e4 c6 d4 d5 exd5 cxd5 Bd3 Nc6 c3 Nf6 Bf4
B13 Caro-Kann Defense: Panov Attack|e4 c6 d4 d5 exd5 cxd5 c4
B15 Caro-Kann Defense: Main Line|e4 c6 d4 d5 Nc3 dxe4 Nxe4
B15 Caro-Kann Defense: Tartakower Variation|e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6+ exf6
B16 Caro-Kann Defense: Bronstein-Larsen Variation|e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6+ gxf6
B17 Caro-Kann Defense: Karpov Variation|e4 c6 d4 d5 Nd2 dxe4 Nxe4 Nd7
B18 Caro-Kann Defense: Classical Variation|e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5
B19 Caro-Kann Defense: Classical Variation, Main Line|e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6 h4 h6 Nf3
B20 Sicilian Defense|e4 c5
B20 Sicilian Defense: Bowdler Attack|e4 c5 Bc4
B20 Sicilian Defense: Wing Gambit|e4 c5 b4
B20 Sicilian Defense: Snyder Variation|e4 c5 b3
B20 Sicilian Defense: Staunton-Cochrane Variation|e4 c5 c4
B21 Sicilian Defense: McDonnell Attack|e4 c5 f4
B21 Sicilian Defense: Smith-Morra Gambit|e4 c5 d4
B21 Sicilian Defense: Smith-Morra Gambit Accepted|e4 c5 d4 cxd4 c3 dxc3 Nxc3
B22 Sicilian Defense: Alapin Variation|e4 c5 c3
B22 Sicilian Defense: Alapin Variation, Barmen Defense|e4 c5 c3 d5 exd5 Qxd5
B22 Sicilian Defense: Alapin Variation, Smith-Morra Declined|e4 c5 c3 Nf6 e5 Nd5 d4 cxd4
B23 Sicilian Defense: Closed|e4 c5 Nc3
B23 Sicilian Defense: Grand Prix Attack|e4 c5 Nc3 Nc6 f4
B25 Sicilian Defense: Closed, Main Line|e4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7 d3 d6
B27 Sicilian Defense|e4 c5 Nf3
B27 Sicilian Defense: Hyperaccelerated Dragon|e4 c5 Nf3 g6
B28 Sicilian Defense: O'Kelly Variation|e4 c5 Nf3 a6
B29 Sicilian Defense: Nimzowitsch Variation|e4 c5 Nf3 Nf6
B30 Sicilian Defense: Old Sicilian|e4 c5 Nf3 Nc6
B30 Sicilian Defense: Rossolimo Attack|e4 c5 Nf3 Nc6 Bb5
B31 Sicilian Defense: Rossolimo Attack, Fianchetto Variation|e4 c5 Nf3 Nc6 Bb5 g6
B32 Sicilian Defense: Open|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4
B32 Sicilian Defense: Löwenthal Variation|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5
B32 Sicilian Defense: Kalashnikov Variation|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5 Nb5 d6
B32 Sicilian Defense: Accelerated Dragon|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6
B33 Sicilian Defense: Lasker-Pelikan Variation|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5
B33 Sicilian Defense: Sveshnikov Variation|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6 Bg5 a6 Na3 b5
B36 Sicilian Defense: Accelerated Dragon, Maróczy Bind|e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4
B40 Sicilian Defense: French Variation|e4 c5 Nf3 e6
B41 Sicilian Defense: Kan Variation|e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6
B44 Sicilian Defense: Taimanov Variation|e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6
B45 Sicilian Defense: Four Knights Variation|e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6
B47 Sicilian Defense: Taimanov Variation, Bastrikov Variation|e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7
B50 Sicilian Defense: Modern Variations|e4 c5 Nf3 d6
B50 Sicilian Defense: Delayed Alapin Variation|e4 c5 Nf3 d6 c3
B51 Sicilian Defense: Moscow Variation|e4 c5 Nf3 d6 Bb5+
B52 Sicilian Defense: Moscow Variation, Main Line|e4 c5 Nf3 d6 Bb5+ Bd7
B53 Sicilian Defense: Chekhover Variation|e4 c5 Nf3 d6 d4 cxd4 Qxd4
B54 Sicilian Defense: Open|e4 c5 Nf3 d6 d4 cxd4 Nxd4
B56 Sicilian Defense: Classical Variation|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6
B57 Sicilian Defense: Sozin Attack|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bc4
B60 Sicilian Defense: Richter-Rauzer Variation|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bg5
B70 Sicilian Defense: Dragon Variation|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6
B75 Sicilian Defense: Dragon Variation, Yugoslav Attack|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3
B80 Sicilian Defense: Scheveningen Variation|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6
B81 Sicilian Defense: Scheveningen Variation, Keres Attack|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6 g4
B90 Sicilian Defense: Najdorf Variation|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
B90 Sicilian Defense: Najdorf Variation, English Attack|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3
B90 Sicilian Defense: Najdorf Variation, Lipnitsky Attack|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bc4
B92 Sicilian Defense: Najdorf Variation, Opocensky Variation|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2
B94 Sicilian Defense: Najdorf Variation, Main Line|e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5
C00 French Defense|e4 e6
C00 French Defense: Knight Variation|e4 e6 Nf3
C00 French Defense: Two Knights Variation|e4 e6 Nf3 d5 Nc3
C00 French Defense: King's Indian Attack|e4 e6 d3
C00 French Defense: La Bourdonnais Variation|e4 e6 f4
C00 French Defense: Normal Variation|e4 e6 d4
C00 French Defense|e4 e6 d4 d5
C01 French Defense: Exchange Variation|e4 e6 d4 d5 exd5
C01 French Defense: Exchange Variation|e4 e6 d4 d5 exd5 exd5 Nf3
C02 French Defense: Advance Variation|e4 e6 d4 d5 e5
C02 French Defense: Advance Variation, Paulsen Attack|e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3
C02 French Defense: Advance Variation, Milner-Barry Gambit|e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3
C03 French Defense: Tarrasch Variation|e4 e6 d4 d5 Nd2
C05 French Defense: Tarrasch Variation, Closed Variation|e4 e6 d4 d5 Nd2 Nf6 e5 Nfd7
C07 French Defense: Tarrasch Variation, Open System|e4 e6 d4 d5 Nd2 c5
C10 French Defense: Paulsen Variation|e4 e6 d4 d5 Nc3
C10 French Defense: Rubinstein Variation|e4 e6 d4 d5 Nc3 dxe4
C10 French Defense: Rubinstein Variation, Blackburne Defense|e4 e6 d4 d5 Nc3 dxe4 Nxe4 Nd7
C11 French Defense: Classical Variation|e4 e6 d4 d5 Nc3 Nf6
C11 French Defense: Steinitz Variation|e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5 Nf3
C12 French Defense: McCutcheon Variation|e4 e6 d4 d5 Nc3 Nf6 Bg5 Bb4
C13 French Defense: Classical Variation, Normal Variation|e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7
C15 French Defense: Winawer Variation|e4 e6 d4 d5 Nc3 Bb4
C18 French Defense: Winawer Variation, Advance Variation|e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3+ bxc3
C20 King's Pawn Game|e4 e5
C20 King's Pawn Game: Wayward Queen Attack|e4 e5 Qh5
C20 King's Pawn Game: Napoleon Attack|e4 e5 Qf3
C20 King's Pawn Game: Leonardis Variation|e4 e5 d3
C20 King's Pawn Game: MacLeod Attack|e4 e5 c3
C20 King's Pawn Game: Alapin Opening|e4 e5 Ne2
C20 Portuguese Opening|e4 e5 Bb5
C20 Bongcloud Attack|e4 e5 Ke2
C20 Center Game|e4 e5 d4
C21 Center Game Accepted|e4 e5 d4 exd4
C21 Danish Gambit|e4 e5 d4 exd4 c3
C21 Danish Gambit Accepted|e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2
C22 Center Game: Paulsen Attack Variation|e4 e5 d4 exd4 Qxd4 Nc6 Qe3
C23 Bishop's Opening|e4 e5 Bc4
C23 Bishop's Opening: Boi Variation|e4 e5 Bc4 Bc5
C24 Bishop's Opening: Berlin Defense|e4 e5 Bc4 Nf6
C25 Vienna Game|e4 e5 Nc3
C25 Vienna Game: Max Lange Defense|e4 e5 Nc3 Nc6
C25 Vienna Game: Anderssen Defense|e4 e5 Nc3 Bc5
C26 Vienna Game: Falkbeer Variation|e4 e5 Nc3 Nf6
C26 Vienna Game: Stanley Variation|e4 e5 Nc3 Nf6 Bc4
C26 Vienna Game: Mieses Variation|e4 e5 Nc3 Nf6 g3
C28 Bishop's Opening: Vienna Hybrid|e4 e5 Bc4 Nf6 d3 Nc6 Nc3
C29 Vienna Game: Vienna Gambit|e4 e5 Nc3 Nf6 f4
C29 Vienna Game: Vienna Gambit, Main Line|e4 e5 Nc3 Nf6 f4 d5 fxe5 Nxe4
C30 King's Gambit|e4 e5 f4
C30 King's Gambit Declined: Classical Variation|e4 e5 f4 Bc5
C30 King's Gambit Declined: Queen's Knight Defense|e4 e5 f4 Nc6
C31 King's Gambit Declined: Falkbeer Countergambit|e4 e5 f4 d5
C33 King's Gambit Accepted|e4 e5 f4 exf4
C33 King's Gambit Accepted: Bishop's Gambit|e4 e5 f4 exf4 Bc4
C34 King's Gambit Accepted: King's Knight's Gambit|e4 e5 f4 exf4 Nf3
C34 King's Gambit Accepted: Fischer Defense|e4 e5 f4 exf4 Nf3 d6
C35 King's Gambit Accepted: Cunningham Defense|e4 e5 f4 exf4 Nf3 Be7
C36 King's Gambit Accepted: Modern Defense|e4 e5 f4 exf4 Nf3 d5
C39 King's Gambit Accepted: Kieseritzky Gambit|e4 e5 f4 exf4 Nf3 g5 h4 g4 Ne5
C40 King's Knight Opening|e4 e5 Nf3
C40 Latvian Gambit|e4 e5 Nf3 f5
C40 Elephant Gambit|e4 e5 Nf3 d5
C40 Gunderam Defense|e4 e5 Nf3 Qe7
C40 King's Pawn Game: Damiano Defense|e4 e5 Nf3 f6
C40 King's Pawn Game: McConnell Defense|e4 e5 Nf3 Qf6
C40 King's Pawn Game: Busch-Gass Gambit|e4 e5 Nf3 Bc5
C41 Philidor Defense|e4 e5 Nf3 d6
C41 Philidor Defense|e4 e5 Nf3 d6 Bc4
C41 Philidor Defense: Exchange Variation|e4 e5 Nf3 d6 d4 exd4 Nxd4
C41 Philidor Defense: Hanham Variation|e4 e5 Nf3 d6 d4 Nd7
C42 Petrov's Defense|e4 e5 Nf3 Nf6
C42 Petrov's Defense: Three Knights Game|e4 e5 Nf3 Nf6 Nc3
C42 Petrov's Defense: Italian Variation|e4 e5 Nf3 Nf6 Bc4
C42 Petrov's Defense: Stafford Gambit|e4 e5 Nf3 Nf6 Nxe5 Nc6
C42 Petrov's Defense: Cochrane Gambit|e4 e5 Nf3 Nf6 Nxe5 d6 Nxf7
C42 Petrov's Defense: Classical Attack|e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4
C42 Petrov's Defense: Nimzowitsch Attack|e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 Nc3
C43 Petrov's Defense: Modern Attack|e4 e5 Nf3 Nf6 d4
C44 King's Knight Opening: Normal Variation|e4 e5 Nf3 Nc6
C44 King's Pawn Game: Tayler Opening|e4 e5 Nf3 Nc6 Be2
C44 Ponziani Opening|e4 e5 Nf3 Nc6 c3
C44 Scotch Game|e4 e5 Nf3 Nc6 d4
C44 Scotch Game: Scotch Gambit|e4 e5 Nf3 Nc6 d4 exd4 Bc4
C44 Scotch Game: Göring Gambit|e4 e5 Nf3 Nc6 d4 exd4 c3
C45 Scotch Game|e4 e5 Nf3 Nc6 d4 exd4 Nxd4
C45 Scotch Game: Classical Variation|e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5
C45 Scotch Game: Schmidt Variation|e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6
C45 Scotch Game: Mieses Variation|e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6 e5
C46 Three Knights Opening|e4 e5 Nf3 Nc6 Nc3
C47 Four Knights Game|e4 e5 Nf3 Nc6 Nc3 Nf6
C47 Four Knights Game: Italian Variation|e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4
C47 Four Knights Game: Halloween Gambit|e4 e5 Nf3 Nc6 Nc3 Nf6 Nxe5
C47 Four Knights Game: Scotch Variation|e4 e5 Nf3 Nc6 Nc3 Nf6 d4
C47 Four Knights Game: Scotch Variation Accepted|e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4 Nxd4
C48 Four Knights Game: Spanish Variation|e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5
C49 Four Knights Game: Double Spanish|e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O
C50 Italian Game|e4 e5 Nf3 Nc6 Bc4
C50 Italian Game: Hungarian Defense|e4 e5 Nf3 Nc6 Bc4 Be7
C50 Italian Game: Paris Defense|e4 e5 Nf3 Nc6 Bc4 d6
C50 Italian Game: Anti-Fried Liver Defense|e4 e5 Nf3 Nc6 Bc4 h6
C50 Italian Game: Rousseau Gambit|e4 e5 Nf3 Nc6 Bc4 f5
C50 Italian Game: Blackburne Shilling Gambit|e4 e5 Nf3 Nc6 Bc4 Nd4
C50 Italian Game: Giuoco Piano|e4 e5 Nf3 Nc6 Bc4 Bc5
C50 Italian Game: Giuoco Pianissimo|e4 e5 Nf3 Nc6 Bc4 Bc5 d3
C50 Italian Game: Giuoco Pianissimo, Normal|e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3
C50 Italian Game: Giuoco Pianissimo, Italian Four Knights Variation|e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Nc3
C51 Italian Game: Evans Gambit|e4 e5 Nf3 Nc6 Bc4 Bc5 b4
C52 Italian Game: Evans Gambit, Main Line|e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5
C53 Italian Game: Classical Variation|e4 e5 Nf3 Nc6 Bc4 Bc5 c3
C54 Italian Game: Classical Variation, Giuoco Pianissimo|e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3
C54 Italian Game: Classical Variation, Center Attack|e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4
C54 Italian Game: Classical Variation, Greco Gambit|e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3
C55 Italian Game: Two Knights Defense|e4 e5 Nf3 Nc6 Bc4 Nf6
C55 Italian Game: Two Knights Defense, Modern Bishop's Opening|e4 e5 Nf3 Nc6 Bc4 Nf6 d3
C56 Italian Game: Scotch Gambit|e4 e5 Nf3 Nc6 Bc4 Nf6 d4 exd4
C57 Italian Game: Two Knights Defense, Knight Attack|e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5
C57 Italian Game: Two Knights Defense, Traxler Counterattack|e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5
C57 Italian Game: Two Knights Defense, Fried Liver Attack|e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7
C58 Italian Game: Two Knights Defense, Polerio Defense|e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5
C60 Ruy Lopez|e4 e5 Nf3 Nc6 Bb5
C60 Ruy Lopez: Cozio Defense|e4 e5 Nf3 Nc6 Bb5 Nge7
C61 Ruy Lopez: Bird Variation|e4 e5 Nf3 Nc6 Bb5 Nd4
C62 Ruy Lopez: Steinitz Defense|e4 e5 Nf3 Nc6 Bb5 d6
C63 Ruy Lopez: Schliemann Defense|e4 e5 Nf3 Nc6 Bb5 f5
C64 Ruy Lopez: Classical Variation|e4 e5 Nf3 Nc6 Bb5 Bc5
C65 Ruy Lopez: Berlin Defense|e4 e5 Nf3 Nc6 Bb5 Nf6
C65 Ruy Lopez: Berlin Defense, Anti-Berlin Variation|e4 e5 Nf3 Nc6 Bb5 Nf6 d3
C67 Ruy Lopez: Berlin Defense, Rio Gambit Accepted|e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4
C67 Ruy Lopez: Berlin Defense, Berlin Wall|e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8
C68 Ruy Lopez: Exchange Variation|e4 e5 Nf3 Nc6 Bb5 a6 Bxc6
C69 Ruy Lopez: Exchange Variation, Normal Variation|e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O
C70 Ruy Lopez: Morphy Defense|e4 e5 Nf3 Nc6 Bb5 a6
C70 Ruy Lopez: Morphy Defense, Caro Variation|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3
C71 Ruy Lopez: Morphy Defense, Modern Steinitz Defense|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6
C78 Ruy Lopez: Morphy Defense|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O
C78 Ruy Lopez: Morphy Defense, Arkhangelsk Variation|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O b5 Bb3 Bb7
C80 Ruy Lopez: Open|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4
C84 Ruy Lopez: Closed|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7
C88 Ruy Lopez: Closed|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3
C89 Ruy Lopez: Marshall Attack|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5
C92 Ruy Lopez: Closed, Main Line|e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3
D00 Queen's Pawn Game|d4 d5
D00 Queen's Pawn Game|d4 d5 e3
D00 Queen's Pawn Game: Accelerated London System|d4 d5 Bf4
D00 Queen's Pawn Game: Steinitz Countergambit|d4 d5 Bf4 c5
D00 Queen's Pawn Game: Levitsky Attack|d4 d5 Bg5
D00 Queen's Pawn Game: Chigorin Variation|d4 d5 Nc3
D00 Queen's Pawn Game: Stonewall Attack|d4 d5 e3 Nf6 Bd3
D00 Blackmar-Diemer Gambit|d4 d5 e4
D00 Blackmar-Diemer Gambit Accepted|d4 d5 e4 dxe4 Nc3 Nf6 f3 exf3
D01 Richter-Veresov Attack|d4 Nf6 Nc3 d5 Bg5
D01 Rapport-Jobava System|d4 d5 Nc3 Nf6 Bf4
D02 Queen's Pawn Game: Zukertort Variation|d4 d5 Nf3
D02 Queen's Pawn Game: Symmetrical Variation|d4 d5 Nf3 Nf6
D02 Queen's Pawn Game: London System|d4 d5 Nf3 Nf6 Bf4
D02 Queen's Pawn Game: London System|d4 d5 Bf4 Nf6 e3 e6 Nf3
D02 Queen's Pawn Game: London System, Main Line|d4 d5 Bf4 Nf6 e3 c5 c3 Nc6 Nd2 e6 Ngf3 Bd6 Bg3 O-O
D03 Queen's Pawn Game: Torre Attack|d4 d5 Nf3 Nf6 Bg5
D04 Queen's Pawn Game: Colle System|d4 d5 Nf3 Nf6 e3
D05 Queen's Pawn Game: Colle System|d4 d5 Nf3 Nf6 e3 e6 Bd3 c5 c3
D06 Queen's Gambit|d4 d5 c4
D06 Queen's Gambit Declined: Marshall Defense|d4 d5 c4 Nf6
D06 Queen's Gambit Declined: Baltic Defense|d4 d5 c4 Bf5
D06 Queen's Gambit Declined: Austrian Defense|d4 d5 c4 c5
D07 Queen's Gambit Declined: Chigorin Defense|d4 d5 c4 Nc6
D08 Queen's Gambit Declined: Albin Countergambit|d4 d5 c4 e5
D10 Slav Defense|d4 d5 c4 c6
D10 Slav Defense: Exchange Variation|d4 d5 c4 c6 cxd5 cxd5
D11 Slav Defense: Modern Line|d4 d5 c4 c6 Nf3
D11 Slav Defense: Quiet Variation|d4 d5 c4 c6 Nf3 Nf6 e3
D15 Slav Defense: Three Knights Variation|d4 d5 c4 c6 Nf3 Nf6 Nc3
D15 Slav Defense: Chebanenko Variation|d4 d5 c4 c6 Nc3 Nf6 Nf3 a6
D17 Slav Defense: Czech Variation|d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5
D20 Queen's Gambit Accepted|d4 d5 c4 dxc4
D20 Queen's Gambit Accepted: Central Variation|d4 d5 c4 dxc4 e4
D20 Queen's Gambit Accepted: Old Variation|d4 d5 c4 dxc4 e3
D21 Queen's Gambit Accepted: Normal Variation|d4 d5 c4 dxc4 Nf3
D26 Queen's Gambit Accepted: Classical Defense|d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O
D30 Queen's Gambit Declined|d4 d5 c4 e6
D30 Queen's Gambit Declined|d4 d5 c4 e6 Nf3 Nf6
D31 Queen's Gambit Declined: Queen's Knight Variation|d4 d5 c4 e6 Nc3
D31 Semi-Slav Defense: Accelerated Move Order|d4 d5 c4 e6 Nc3 c6
D32 Tarrasch Defense|d4 d5 c4 e6 Nc3 c5
D33 Tarrasch Defense: Rubinstein System|d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3 Nc6 g3
D35 Queen's Gambit Declined: Normal Defense|d4 d5 c4 e6 Nc3 Nf6
D35 Queen's Gambit Declined: Exchange Variation|d4 d5 c4 e6 Nc3 Nf6 cxd5
D35 Queen's Gambit Declined: Exchange Variation, Positional Variation|d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5
D37 Queen's Gambit Declined: Three Knights Variation|d4 d5 c4 e6 Nc3 Nf6 Nf3
D37 Queen's Gambit Declined: Harrwitz Attack|d4 d5 c4 e6 Nc3 Nf6 Nf3 Be7 Bf4
D38 Queen's Gambit Declined: Ragozin Defense|d4 Nf6 c4 e6 Nf3 d5 Nc3 Bb4
D40 Queen's Gambit Declined: Semi-Tarrasch Defense|d4 Nf6 c4 e6 Nf3 d5 Nc3 c5
D43 Semi-Slav Defense|d4 d5 c4 c6 Nf3 Nf6 Nc3 e6
D44 Semi-Slav Defense: Botvinnik Variation|d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 Bg5 dxc4 e4
D47 Semi-Slav Defense: Meran Variation|d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7 Bd3 dxc4 Bxc4 b5
D50 Queen's Gambit Declined: Modern Variation|d4 d5 c4 e6 Nc3 Nf6 Bg5
D52 Queen's Gambit Declined: Cambridge Springs Defense|d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 e3 c6 Nf3 Qa5
D58 Queen's Gambit Declined: Tartakower Defense|d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6
D60 Queen's Gambit Declined: Orthodox Defense|d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7
D70 Neo-Grünfeld Defense|d4 Nf6 c4 g6 g3 d5
D80 Grünfeld Defense|d4 Nf6 c4 g6 Nc3 d5
D85 Grünfeld Defense: Exchange Variation|d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5
D86 Grünfeld Defense: Exchange Variation, Classical Variation|d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3 bxc3 Bg7 Bc4
D90 Grünfeld Defense: Three Knights Variation|d4 Nf6 c4 g6 Nc3 d5 Nf3
D96 Grünfeld Defense: Russian Variation|d4 Nf6 c4 g6 Nc3 d5 Nf3 Bg7 Qb3
E00 Indian Defense: East Indian Defense|d4 Nf6 c4 e6
E00 Catalan Opening|d4 Nf6 c4 e6 g3
E04 Catalan Opening: Open Defense|d4 Nf6 c4 e6 g3 d5 Bg2 dxc4 Nf3
E06 Catalan Opening: Closed|d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3
E10 Indian Defense: Anti-Nimzo-Indian|d4 Nf6 c4 e6 Nf3
E10 Blumenfeld Countergambit|d4 Nf6 c4 e6 Nf3 c5 d5 b5
E11 Bogo-Indian Defense|d4 Nf6 c4 e6 Nf3 Bb4+
E12 Queen's Indian Defense|d4 Nf6 c4 e6 Nf3 b6
E12 Queen's Indian Defense: Petrosian Variation|d4 Nf6 c4 e6 Nf3 b6 a3
E15 Queen's Indian Defense: Fianchetto Variation|d4 Nf6 c4 e6 Nf3 b6 g3
E17 Queen's Indian Defense: Classical Variation|d4 Nf6 c4 e6 Nf3 b6 g3 Bb7 Bg2 Be7 O-O
E20 Nimzo-Indian Defense|d4 Nf6 c4 e6 Nc3 Bb4
E21 Nimzo-Indian Defense: Three Knights Variation|d4 Nf6 c4 e6 Nc3 Bb4 Nf3
E24 Nimzo-Indian Defense: Sämisch Variation|d4 Nf6 c4 e6 Nc3 Bb4 a3 Bxc3+ bxc3
E30 Nimzo-Indian Defense: Leningrad Variation|d4 Nf6 c4 e6 Nc3 Bb4 Bg5
E32 Nimzo-Indian Defense: Classical Variation|d4 Nf6 c4 e6 Nc3 Bb4 Qc2
E40 Nimzo-Indian Defense: Rubinstein System|d4 Nf6 c4 e6 Nc3 Bb4 e3
E48 Nimzo-Indian Defense: Normal Variation, Classical Defense|d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5
E60 Indian Defense: West Indian Defense|d4 Nf6 c4 g6
E60 King's Indian Defense: Normal Variation, King's Knight Variation|d4 Nf6 c4 g6 Nf3
E61 King's Indian Defense|d4 Nf6 c4 g6 Nc3
E62 King's Indian Defense: Fianchetto Variation|d4 Nf6 c4 g6 Nc3 Bg7 Nf3 d6 g3
E70 King's Indian Defense: Normal Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6
E71 King's Indian Defense: Makogonov Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 h3
E73 King's Indian Defense: Averbakh Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Be2 O-O Bg5
E76 King's Indian Defense: Four Pawns Attack|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f4
E80 King's Indian Defense: Sämisch Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3
E91 King's Indian Defense: Orthodox Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2
E92 King's Indian Defense: Petrosian Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 d5
E97 King's Indian Defense: Mar del Plata Variation|d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7
)";

}  // namespace

std::vector<OpeningLine> opening_lines() {
  const std::vector<std::string_view> rows = split(kOpeningRows, "\n");
  std::vector<OpeningLine> lines;
  lines.reserve(rows.size());
  for (const std::string_view row : rows) {
    const std::size_t name = row.find(' ') + 1;
    const std::size_t bar = row.find('|');
    lines.push_back({{row.substr(0, name - 1), row.substr(name, bar - name)}, row.substr(bar + 1)});
  }
  return lines;
}

}  // namespace ply::chess
