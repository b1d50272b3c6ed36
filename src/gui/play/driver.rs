//! A bot in a seat. It thinks on another thread, and its presses enter the round like anyone's.

use crate::bot::duel::Contender;
use crate::bot::{BotPlayer, Plan, Strength};
use crate::engine::Game;
use crate::round::{Action, Seat, Setup};
use crate::rules::{Millis, Ticks};
use crate::search::moves::Hands;
use crate::tbp::GuestBot;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

const GUEST_HANDS: Hands = Hands { per_press: Millis(10), tucks: true };
/// A guest is told to stop thinking once the game has been paused this long.
const IDLE: Duration = Duration::from_secs(2);

type Answer = Result<Option<Plan>, String>;

/// One thread for every game. With one each, the allocator kept some megabytes of each game's searches.
static THINKER: LazyLock<Sender<Box<dyn FnOnce() + Send>>> = LazyLock::new(|| {
    let (thoughts, queue) = channel::<Box<dyn FnOnce() + Send>>();
    std::thread::spawn(move || queue.into_iter().for_each(|think| think()));
    thoughts
});

pub struct Driver {
    pub seat: Seat,
    /// Says whether anyone is left to answer.
    ask: Box<dyn Fn(Game) -> bool>,
    answers: Receiver<Answer>,
    thinking: bool,
    /// The count of locked pieces that the present plan is for.
    planned: Option<u32>,
    actions: VecDeque<(Ticks, Action)>,
}

impl Driver {
    fn new(seat: Seat, ask: impl Fn(Game) -> bool + 'static, answers: Receiver<Answer>) -> Self {
        Self { seat, ask: Box::new(ask), answers, thinking: false, planned: None, actions: VecDeque::new() }
    }

    pub fn bot(seat: Seat, setup: &Setup, strength: Strength) -> Self {
        let bot_player = Arc::new(Mutex::new(BotPlayer::new(&setup.rules, setup.mode, strength, setup.seed)));
        let (answer, answers) = channel();
        let ask = move |game: Game| {
            let (bot_player, answer) = (bot_player.clone(), answer.clone());
            let plan = move || bot_player.lock().ok().and_then(|mut bot_player| bot_player.plan(&game));
            THINKER.send(Box::new(move || drop(answer.send(Ok(plan()))))).is_ok()
        };
        Self::new(seat, ask, answers)
    }

    pub fn guest(seat: Seat, setup: &Setup, command: String, per_piece: Millis) -> Self {
        let rules = setup.rules.clone();
        let ((questions, asked), (answer, answers)) = (channel::<Game>(), channel());
        std::thread::spawn(move || {
            let mut guest = match GuestBot::invite(&command, &rules, Duration::from_millis(per_piece.0)) {
                Ok(guest) => guest,
                Err(cause) => return drop(answer.send(Err(cause))),
            };
            loop {
                match asked.recv_timeout(IDLE) {
                    Ok(game) => {
                        _ = answer.send(Plan::make(&game, per_piece, GUEST_HANDS, |game, legal| {
                            guest.begin(game.position());
                            guest.choose(game.position(), legal)
                        }));
                    }
                    Err(RecvTimeoutError::Timeout) => guest.rest(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self::new(seat, move |game| questions.send(game).is_ok(), answers)
    }

    /// Takes in a finished plan, and asks for the next when it is time. An error is why this seat forfeits.
    pub fn think(&mut self, game: &Game) -> Result<(), String> {
        let pieces = game.position().tally().pieces;
        if let Ok(answer) = self.answers.try_recv() {
            self.thinking = false;
            if let Some(actions) = answer?.and_then(|plan| plan.actions_for(game)) {
                (self.actions, self.planned) = (actions.into(), Some(pieces));
            }
        }
        if !self.thinking && self.actions.is_empty() && self.planned != Some(pieces) {
            self.thinking = (self.ask)(game.clone());
        }
        Ok(())
    }

    pub fn next_due(&self) -> Ticks {
        self.actions.front().map_or(Ticks::NEVER, |&(tick, _)| tick)
    }

    pub fn take_action(&mut self) -> Option<(Ticks, Action)> {
        self.actions.pop_front()
    }

    /// For when its buttons have been let go for it.
    pub fn forget_plan(&mut self) {
        (self.actions, self.planned) = (VecDeque::new(), None);
    }
}
