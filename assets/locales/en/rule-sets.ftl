### Each rule set that comes with the game, as `rules-` and its name.

rules-modern = Modern
    .about = Fast and free: see five pieces ahead, keep a piece for later (Hold), and never wait.
rules-standard = Standard
    .about = As most official games play: the usual way of turning (SRS), with short pauses.
rules-league = League
    .about = As in TETR.IO’s Tetra League: every piece can spin, clears in a row count for more, and long chains charge a surge.
rules-nes = NES
    .about = The 1989 console game, frame for frame: one piece ahead, no mercy.
rules-arcade = Arcade
    .about = The 1998 arcade game: climb for a grade, until pieces land at once (20G).
rules-pastel = Pastel
    .about = Gentle and bright: a short well, one piece ahead in view, and a point a row.
rules-squares = Squares
    .about = Brisk, and the next piece is a surprise. Rows cleared together score their square.
rules-blueprint = Blueprint
    .about = All in blue. Pieces come any way up, and the top row is fatal.
rules-wide = Wide
    .about = Twenty-six columns. Every row is a long project.
rules-tall = Tall
    .about = A big well, and pieces that come unannounced and any way up.
