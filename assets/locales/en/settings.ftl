### The settings.

## Rebinding

controls-reset = Reset to the defaults
device-keyboard = Keyboard
device-pad = Gamepad
device-left = Versus, left
device-right = Versus, right
controls-device = For
    .about = Two people at one keyboard each have keys of their own.
keys-default = Default
keys-wasd = WASD
keys-classic = Classics
keys-pastel = Pastel
controls-preset = Preset
    .about = Replaces every key. The last two are the classics’ original keys.
controls-dead-zone = Dead zone
    .about = How far a stick must move to count.
controls-slot-about = Enter or a click sets a slot. Delete or a right click empties it.
controls-press-button = Press a button
controls-press-key = Press a key
controls-conflict = { $input } is also set for { $control }.

## The tabs that are plain lists of settings

theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
look-theme = Theme
    .about = The colours of the menus and the board.
look-rule-colours = Each rule set’s own colours
    .about = The classics as they were, and colours that change with the level.
look-ghost = Ghost
    .about = An outline where the piece will land, under rules that allow one.
look-grid = Grid
    .about = Faint lines between the cells.
look-previews = Previews
    .about = The most pieces to show in the queue. The rules may allow fewer.
look-pace-line = Sprint pace line
    .about = A dashed line, as many rows up as you are ahead of your best (green) or behind it.
look-das-meter = DAS charge meter
    .about = A bar under the well, under the NES controls.
palette-standard = Standard
palette-protanopia = Protanopia
palette-deuteranopia = Deuteranopia
palette-tritanopia = Tritanopia
access-palette = Piece colours
    .about = Colours that stay apart under each kind of colour blindness.
access-patterns = Patterns
    .about = A mark of its own on each kind of piece.
access-reduced-motion = Reduced motion, no flashes
    .about = Turns off trails, flashes, sweeps and sparks.
access-menu-size = Menu size
    .about = Menus grow as far as the window has room for.
access-game-speed = Game speed
    .about = Slow motion, from the next game. Below 100%, games are kept but not ranked.
general-name = Name
    .about = The name on your scores.
general-volume = Volume
    .about = How loud the sounds are.
general-mute = Mute
    .about = No sound at all.
general-replays-kept = Replays to keep
    .about = Older ones are deleted as new games end. The replays of your bests are kept for ever.
general-folder = Settings, scores and your own rules are in { $folder }
full-screen = Full screen
    .about = F11 does the same from anywhere.
pacing-monitor = Monitor’s rate
pacing-vsync = Vsync
pacing-cap = Frame cap
general-pacing = Frame pacing
    .about = Vsync never tears, but adds delay. F3 shows the frame rate.
general-frame-cap = Frame cap
    .about = The most frames to draw in a second.

## The settings

settings-subtitle = Saved as you change them
settings-controls = Controls
settings-speed = Speed
settings-look = Look
settings-access = Access
settings-general = General
settings-tabs = Settings

## Starting level and handling, with a small board to try them on

speed-trial =
    { $state ->
        [playing] Stop with { $key }
       *[stopped] Try it
    }
    .about = Play on this board with your keys.
speed-das = DAS
    .about = How long a direction is held before it repeats. Shift moves a slider by one.
speed-arr = ARR
    .about = The time between repeats. At 0 the piece goes straight to the wall.
speed-dcd = DCD
    .about = How long repeats are held back after a new piece comes.
speed-irs = Turn ahead (IRS)
    .about = A turn pressed between pieces applies to the next one.
speed-ihs = Hold ahead (IHS)
    .about = A hold pressed between pieces applies to the next one.
speed-classics = The NES and arcade rules keep their own handling, as the originals did.
handling-relaxed = Relaxed
handling-standard = Standard
handling-quick = Quick
handling-expert = Expert
speed-preset = Preset
    .about = Sets the four sliders below.
speed-instant = Instant
speed-factor = { $factor }×
speed-sdf = SDF
    .about = How many times faster than gravity the soft drop is.
