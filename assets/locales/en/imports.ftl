### Games imported from TETR.IO.

## The list of matches and their rounds

rules-imported = TETR.IO
home-imports = Import
    .about = Bring your TETR.IO replays to the coach.
imports-title = From TETR.IO
imports-subtitle = Playing as { $name }
imports-empty = Bring last night’s match to the coach
imports-how = In TETR.IO, open a replay and download it. Then drop the .ttrm or .ttr file on this window, or choose it here. You can watch both boards, review either side, and retry your mistakes.
imports-working = Importing…
imports-choose = Choose a file
    .about = A .ttrm match, or a .ttr game of 40 Lines or Blitz. You can also drop files on the window.
imports-matches = Imported games
imports-rounds = Rounds
    .about = Attack is the rows that you would send, before any are cancelled.
imports-review = Review
    .about = The coach goes through this round, and your worst mistakes join your deck.
imports-watch = Watch
    .about = Every move, at any speed.
imports-delete = Delete
    .about = Removes this game from the list. The file that it came from stays.
imports-delete-question = Delete this imported game?
imports-delete-consequence = { $game } will leave the list. You can import its file again.
imports-own-name = Your name
    .about = Says which of these players is you.
imports-ask-name = Which player are you?
imports-ask-name-why = Reviews will open on your side, and only your own mistakes will join your deck.
imports-first-name = { $name }
imports-second-name = { $name }
imports-neither = Not me
imports-match = { $first } { $first_wins }–{ $second_wins } { $second }
imports-solo = { $mode } · { $name }
imports-forty-lines = 40 Lines
imports-blitz = Blitz
imports-left-out =
    { $count ->
        [one] { $date } · round { $rounds } left out
       *[other] { $date } · rounds { $rounds } left out
    }
imports-round-won = Round { $number } · Won
imports-round-lost = Round { $number } · Lost
imports-round-winner = Round { $number } · { $name } won
imports-points = { $score } points
imports-round-detail = { $time } · { $pace } pieces a second · attack: { $attack } to { $against }
imports-solo-detail = { $lines } lines · { $pieces } pieces · { $pace } pieces a second
imports-row-spoken = { $row } Accuracy { $accuracy }.

## Choosing a file

picker-title = Choose a replay
picker-list = Files and folders
    .about = You can also paste the path of a file or a folder.
picker-up = Up a folder
picker-folder = Folder
picker-import-all =
    { $count ->
        [0] No replays in this folder
        [one] Import the one replay here
       *[other] Import all { $count } replays here
    }

## What can’t be imported

error-import-file = { $file } could not be imported.
error-import-cut-short = It is cut short. Download it again.
error-import-foreign = It is not a TETR.IO replay.
error-import-newer = It has format { $format }, which is newer than Tuckspin can read.
error-import-mode = TETR.IO’s mode “{ $mode }” is not supported. 40 Lines, Blitz and matches of two players are.
error-import-rounds = It has more than the limit of { $most } rounds.
error-import-refused =
    { $count ->
        [one] Round { $first } was left out. { $cause }
       *[other] Rounds { $rounds } were left out. Round { $first }: { $cause }
    }
error-round-damaged = It is damaged: { $detail }.
error-round-players = Only rounds of two players are supported, and it has { $count }.
error-round-option = Its option { $name } = { $value } is not supported.
error-round-uneven = Its players have different pieces or rules, which is not supported.
error-round-too-long = It is longer than the limit of { $minutes } minutes.
error-round-differs =
    { $total ->
        [pieces] It doesn’t reproduce: the file gives { $name } { $claimed } pieces, but the keys give { $played }.
        [lines] It doesn’t reproduce: the file gives { $name } { $claimed } lines, but the keys give { $played }.
       *[attack] It doesn’t reproduce: the file gives { $name } an attack of { $claimed }, but the keys give { $played }.
    }
error-listing-newer = The imported game in { $path } is from a newer Tuckspin, so it is not listed.
error-listing-damaged = The list of rounds in { $path } is damaged. Import that match again.
