//! Watching a replay: any speed, any moment, and a way to take over.

use super::game::{NAME_HEIGHT, Playing, names};
use super::review::Reviewing;
use super::{Go, Screen};
use crate::bot::Aim;
use crate::engine::{Button as Key, Event, Position};
use crate::gui::audio::Cue;
use crate::gui::desk::Desk;
use crate::gui::hud::{self, Hud};
use crate::gui::play::Clock;
use crate::gui::scene::Effects;
use crate::gui::theme::{self, Colours, GAP, SMALL};
use crate::gui::widgets::{self, Button, Page, above, across, figure, first_focus, pressed};
use crate::gui::words::game_title;
use crate::matrix::fumen::{self, MOST_PAGES};
use crate::replay::Playback;
use crate::round::Action;
use crate::rules::{Millis, Ticks};
use eframe::egui::{self, Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
/// A tap can be shorter than a frame, so its key stays lit this long.
const AFTERGLOW: Millis = Millis(70);

pub struct Viewer {
    playback: Playback,
    effects: Vec<Effects>,
    playing: bool,
    /// Dropped by whatever breaks the flow, and started afresh in the next frame.
    clock: Option<Clock>,
    speed: usize,
}

/// The board, with the hold and the queue as a quiz.
pub fn position_fumen(position: &Position) -> Result<String, String> {
    let queue: Vec<_> =
        position.pose().map(|pose| pose.piece).into_iter().chain(position.previews().map(|deal| deal.piece)).collect();
    fumen::encode(&[fumen::Page::of(position.board(), None, position.held().map(|deal| deal.piece), &queue)?])
}

/// A page for each of the first seat's pieces.
fn game_fumen(playback: &Playback) -> Result<String, String> {
    let mut pages = Vec::new();
    playback.scan(|_, happening| {
        if let (0, Event::Locked(lock), ..=MOST_PAGES) = (happening.seat, happening.event, pages.len()) {
            pages.push(fumen::Page::of(&lock.before, Some((lock.pose.piece, lock.cells)), None, &[]));
        }
    });
    fumen::encode(&pages.into_iter().collect::<Result<Vec<_>, _>>()?)
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        Self {
            effects: vec![Effects::default(); playback.round().games().len()],
            playback,
            playing: true,
            clock: None,
            speed: 2,
        }
    }

    fn now(&self) -> Ticks {
        self.playback.round().now()
    }

    fn at_end(&self) -> bool {
        self.now() >= self.playback.end() || self.playback.round().ending().is_some()
    }

    fn run(&mut self, desk: &Desk) {
        let (time, now) = (self.playback.round().rules().time, self.now());
        let clock = *self.clock.get_or_insert(Clock::start(time.start_of(now), desk.now, SPEEDS[self.speed]));
        let audible = SPEEDS[self.speed] <= 200;
        self.playback.run_to(time.ticks_in(clock.at(desk.now)), |round, happening| {
            self.effects[happening.seat].observe(round.rules(), &happening.event, desk.now);
            if audible && happening.seat == 0 {
                Cue::for_event(round.rules(), &happening.event).into_iter().for_each(|cue| desk.sound(cue));
            }
        });
        self.playing = !self.at_end();
    }

    fn seek(&mut self, tick: Ticks) {
        self.playback.seek(tick);
        self.effects.fill(Effects::default());
        self.clock = None;
    }

    fn toggle(&mut self) {
        if self.at_end() {
            self.seek(Ticks::ZERO);
        }
        (self.playing, self.clock) = (!self.playing, None);
    }

    /// Stops just after the next or the last lock.
    fn step(&mut self, forward: bool) {
        let mut locks =
            self.playback.replay().log.placements.iter().filter(|placed| placed.seat == 0).map(|placed| placed.tick);
        let tick = if forward { locks.find(|&tick| tick > self.now()) } else { locks.rfind(|&tick| tick < self.now()) };
        self.seek(tick.unwrap_or(if forward { self.playback.end() } else { Ticks::ZERO }));
        self.playing = false;
    }

    fn timeline(&mut self, ui: &Ui, space: Rect) {
        let (colours, response) = (
            theme::colours(ui.ctx()),
            widgets::interact(ui, space, ui.scope_id().with("timeline"), Sense::click_and_drag()),
        );
        first_focus(&response);
        widgets::explain(
            &response,
            "Space plays and pauses, left and right step by a piece, − and + change the speed.",
        );
        let (track, end) = (space.shrink2(vec2(72.0, 0.0)), self.playback.end().0.max(1) as f64);
        match (response.interact_pointer_pos(), widgets::sideways(ui, &response)) {
            (Some(at), _) => {
                self.seek(Ticks((f64::from(egui::remap_clamp(at.x, track.x_range(), 0.0..=1.0)) * end) as u64))
            }
            (_, 0) if response.clicked() => self.toggle(),
            (_, 0) => {}
            (_, steps) => self.step(steps > 0),
        }
        let (x_of, painter, middle) = (
            |tick: Ticks| track.left() + track.width() * (tick.0 as f64 / end) as f32,
            ui.painter(),
            track.center().y + 4.0,
        );
        widgets::card(ui, space);
        let bar = Rect::from_x_y_ranges(track.x_range(), middle - 1.5..=middle + 1.5);
        painter.rect_filled(bar, 1.5, colours.line);
        painter.rect_filled(bar.with_max_x(x_of(self.now())), 1.5, colours.accent);
        let mut drawn_to = [0.0; 2];
        for placed in self.playback.replay().log.placements.iter().filter(|placed| placed.seat == 0 && placed.rows > 0)
        {
            let (x, big) = (x_of(placed.tick), placed.rows >= 4 || placed.spin != crate::rules::Spin::None);
            if x >= drawn_to[usize::from(big)] {
                drawn_to[usize::from(big)] = x + 2.0;
                let mark = Rect::from_x_y_ranges(
                    x - 1.0..=x + 1.0,
                    middle - 5.0 - 2.5 * placed.rows.min(4) as f32..=middle - 3.0,
                );
                painter.rect_filled(mark, 0.0, if big { colours.good } else { colours.quiet });
            }
        }
        painter.circle_filled(pos2(x_of(self.now()), middle), 6.0, colours.accent);
        let (times, inner) =
            ([self.playback.round().time(), self.playback.replay().claims.time_ms], space.shrink(1.25 * GAP));
        for (time, align) in times.into_iter().zip([Align2::LEFT_CENTER, Align2::RIGHT_CENTER]) {
            figure(painter, align.pos_in_rect(&inner), align, &format!("{time:.0}"), theme::bold(SMALL), colours.quiet);
        }
        if widgets::focused(&response) {
            widgets::focus_ring(ui, space);
        }
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(times[0].to_string()),
            ..WidgetInfo::labeled(Role::Slider, true, "Timeline")
        });
    }

    fn transport(&mut self, ui: &Ui, space: Rect) {
        let places: Vec<Rect> = across(space, 4).collect();
        if Button::new(if self.playing { "Pause" } else { "Play" }).name("play").show_at(ui, places[0]).clicked() {
            self.toggle();
        }
        for (label, about, place) in [("← Piece", "Back a piece.", 1), ("Piece →", "On a piece.", 2)] {
            if Button::new(label).about(about).show_at(ui, places[place]).clicked() {
                self.step(place == 2);
            }
        }
        let label = format!("{}×", f64::from(SPEEDS[self.speed]) / 100.0);
        let speed = match Button::new(&label)
            .name("speed")
            .about("The speed, from 0.25× to 8×.")
            .show_at(ui, places[3])
            .clicked()
        {
            true => (self.speed + 1) % SPEEDS.len(),
            _ if pressed(ui, egui::Key::Minus) => self.speed.saturating_sub(1),
            _ if pressed(ui, egui::Key::Plus) || pressed(ui, egui::Key::Equals) => {
                (self.speed + 1).min(SPEEDS.len() - 1)
            }
            _ => return,
        };
        (self.speed, self.clock) = (speed, None);
    }

    fn exits(&self, ui: &Ui, desk: &mut Desk, space: Rect) -> Option<Go> {
        let (places, round, replay): (Vec<Rect>, _, _) =
            (across(space, 4).collect(), self.playback.round(), self.playback.replay());
        let take_over = Button::new("Play from here")
            .about("Take over at this moment. The game is not ranked.")
            .enabled(!self.at_end());
        if take_over.show_at(ui, places[0]).clicked() {
            let whole = round.games().len() == 1 && self.playback.doubt().is_none();
            let aim = Aim::of(round.rules(), replay.setup.mode);
            return Go::to(if whole {
                Playing::from_replay(desk, replay, self.now())
            } else {
                Playing::try_again(desk, round.game(), aim, &[])
            });
        }
        if Button::new("Review")
            .about("The coach finds the placements that cost most.")
            .show_at(ui, places[1])
            .clicked()
        {
            return Go::to(Reviewing::new(desk, self.playback.clone()));
        }
        if Button::new("Copy board").about("This position as a fumen.").show_at(ui, places[2]).clicked() {
            desk.copy("Fumen", position_fumen(round.game().position()));
        }
        if Button::new("Copy game")
            .about("The whole game as a fumen, a page for each piece.")
            .show_at(ui, places[3])
            .clicked()
        {
            desk.copy("Fumen", game_fumen(&self.playback));
        }
        None
    }

    fn boards(&self, ui: &Ui, desk: &mut Desk, space: Rect) {
        let (round, inputs) = (self.playback.round(), &self.playback.replay().log.inputs);
        let [mut space, keys] = above(space, 22.0);
        let versus = round.games().len() > 1;
        space.min.y += if versus { NAME_HEIGHT } else { 0.0 };
        let layouts =
            Hud { round, effects: &self.effects, faults: None, race: None, concealed: false }.draw(ui, desk, space);
        if versus {
            names(ui, round.setup(), &layouts, None);
        }
        let since = self.now() - round.rules().time.ticks(AFTERGLOW);
        let lately = &inputs[inputs.partition_point(|input| input.tick < since)
            ..inputs.partition_point(|input| input.tick <= self.now())];
        for ((seat, game), keys) in round.games().iter().enumerate().zip(across(keys, layouts.len())) {
            hud::keys_down(ui.painter(), keys, game, |key: Key| {
                lately.iter().any(|input| input.seat == seat && input.action == Action::Press(key))
            });
        }
    }
}

impl Screen for Viewer {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        if self.playing {
            self.run(desk);
        }
        let setup = &self.playback.replay().setup;
        let unverified = if self.playback.doubt().is_some() { "Unverified: shown from its placements · " } else { "" };
        let subtitle = format!("{unverified}{} · {}", game_title(&setup.rules.name, setup.mode), setup.players[0].name);
        let page = Page::open(ui, "Replay", &subtitle, vec2(1000.0, 2000.0));
        let narrow = page.body.width() < 840.0;
        let [rest, buttons] = above(page.body, if narrow { 64.0 + GAP } else { 32.0 });
        let [boards, timeline] = above(rest, 34.0);
        self.timeline(ui, timeline);
        let [transport, exits] =
            if narrow { above(buttons, 32.0) } else { widgets::beside(buttons, buttons.width() * 0.38) };
        self.transport(ui, transport);
        let go = self.exits(ui, desk, exits);
        // The title leaves the middle of its line free, and the board can use it.
        let lift = if self.effects.len() == 1 && !narrow { 3.0 * GAP } else { 0.0 };
        self.boards(ui, desk, boards.with_min_y(boards.top() - lift));
        if self.playing
            || self.effects.iter().any(|effects| effects.animating(desk.now) || effects.call_out(desk.now).is_some())
        {
            desk.context.request_repaint();
        }
        go.or(page.close(ui).then_some(Go::Back))
    }

    fn leave(&mut self, _: &mut Desk) {
        (self.playing, self.clock) = (false, None);
    }

    fn colours(&self, desk: &Desk) -> Option<Colours> {
        Some(hud::colours(desk, self.playback.round()))
    }
}
