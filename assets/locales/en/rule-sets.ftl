### Each rule set that comes with the game, as `rules-` and its name.

rules-modern = Modern
    .about = Fast and free: hold, five previews, half turns and no waiting.
rules-standard = Standard
    .about = As most official games play: plain SRS, with short pauses between pieces.
rules-nes = NES
    .about = The 1989 console game, frame for frame: one preview, no hold, no mercy.
rules-arcade = Arcade
    .about = The 1998 arcade game: climb to level 999 at up to 20G, and earn a grade.
rules-pastel = Pastel
    .about = Gentle and bright: a short well, one preview and a point a row.
rules-squares = Squares
    .about = Brisk, with no preview. Rows cleared together score their square.
rules-blueprint = Blueprint
    .about = All in blue. Pieces come any way up, and the top row is fatal.
rules-wide = Wide
    .about = Twenty-six columns. Every row is a long project.
rules-tall = Tall
    .about = A big well, no preview, and pieces that come any way up.
