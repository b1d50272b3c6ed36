//! Whether one placement leads all the others widely, at a short look and at a long one.

use crate::bot::{Effort, Line, View};
use crate::coach::grade::{Loss, Scale};
use crate::learn::generate::play::Play;
use crate::search::moves::{Placement, legal_placements};

/// What the best of the others must lose, on the coach's scale.
const WIDE_LEAD: Loss = Loss(30.0);
/// With one piece in sight, more of a lead is a matter of the bot's taste.
const WIDE_LEAD_BY_EXPECTATION: Loss = Loss(35.0);
/// Quick searches, from the quickest, which spare nearly every position the two that count.
const SCOUTS: [Look; 3] = [
    Look { pieces: 2, width: 3, lead: Loss(18.0) },
    Look { pieces: 3, width: 5, lead: Loss(27.0) },
    Look { pieces: 6, width: 10, lead: Loss(28.0) },
];
/// These two are wide. Most leads that the scouts report are there only because they have missed a rival's point.
const SHORT_LOOK: Look = Look { pieces: 3, width: 150, lead: WIDE_LEAD };
const LONG_LOOK: Look = Look { pieces: usize::MAX, width: 1200, lead: WIDE_LEAD };

/// Whether a placement would make a puzzle of the wanted difficulty.
type IsWanted<'a> = &'a dyn Fn(Placement) -> bool;
/// Whether a line shows what its first placement is for.
type PaysOff<'a> = &'a dyn Fn(&[Placement]) -> bool;

/// A line whose first placement leads, and by how much.
pub struct Lead {
    pub line: Vec<Placement>,
    /// The line's second placement, if hold lets it be played first and that is nearly as good.
    pub twin: Option<Placement>,
    pub lead: Loss,
    /// The best lines that begin otherwise.
    pub rivals: Vec<Vec<Placement>>,
}

impl Lead {
    pub fn answers(&self) -> impl Iterator<Item = Placement> {
        [self.line[0]].into_iter().chain(self.twin)
    }
}

struct Look {
    pieces: usize,
    width: usize,
    lead: Loss,
}

/// One position, with every placement that it allows.
struct Field<'a> {
    play: &'a Play,
    view: View,
    options: Vec<Placement>,
}

impl Field<'_> {
    fn best_of(&self, options: &[Placement], look: &Look) -> Option<Line> {
        self.play.bot().best_line(&self.view.clone().limited_to(look.pieces), options, Effort::Width(look.width))
    }

    /// The options that are among a line's first two placements, and the rest.
    fn split_by(&self, line: &Line) -> (Vec<Placement>, Vec<Placement>) {
        let rules = self.play.position().rules();
        self.options.iter().partition(|option| line.placements.iter().take(2).any(|it| it.same_as(**option, rules)))
    }

    /// The best of the others and what it loses, if that is as much as the look asks.
    fn lead_over(&self, others: &[Placement], best: &Line, look: &Look) -> Option<(Line, Loss)> {
        let rival = self.best_of(others, look)?;
        let lead = loss(self.play, best, &rival);
        (lead >= look.lead).then_some((rival, lead))
    }
}

/// For a bot that sees the whole queue.
pub fn by_search(play: &Play, is_wanted: IsWanted, pays_off: PaysOff) -> Option<Lead> {
    let (view, options) = play.outlook();
    // What is left in the bag can't be seen in a puzzle.
    let field = Field { play, view: View { bag: None, ..view }, options };
    let mut scouted = field.best_of(&field.options, &SCOUTS[0]).filter(|line| is_wanted(line.first()))?;
    let (favourites, others) = field.split_by(&scouted);
    for scout in &SCOUTS {
        scouted = field.best_of(&favourites, scout)?;
        field.lead_over(&others, &scouted, scout)?;
    }
    if !is_wanted(scouted.first()) || !pays_off(&scouted.placements) {
        return None;
    }

    let answer = [scouted.first()];
    let short = field.best_of(&answer, &SHORT_LOOK)?;
    let long = field.best_of(&answer, &LONG_LOOK).filter(|line| pays_off(&line.placements))?;
    let (favourites, others) = field.split_by(&long);
    let (short_rival, short_lead) = field.lead_over(&others, &short, &SHORT_LOOK)?;
    let (long_rival, long_lead) = field.lead_over(&others, &long, &LONG_LOOK)?;
    let is_a_twin = |&other: &Placement| other != answer[0] && field.lead_over(&[other], &long, &LONG_LOOK).is_none();
    let twin = favourites.into_iter().find(is_a_twin);
    let rivals = vec![short_rival.placements, long_rival.placements];
    Some(Lead { line: long.placements, twin, lead: Loss(short_lead.0.min(long_lead.0)), rivals })
}

/// For a bot that sees one piece ahead, and averages over the rest.
pub fn by_expectation(play: &Play, is_wanted: IsWanted, pays_off: PaysOff) -> Option<Lead> {
    let lead_of = |lines: &[Line]| {
        Some(loss(play, lines.first()?, lines.get(1)?)).filter(|&lead| lead >= WIDE_LEAD_BY_EXPECTATION)
    };
    let (view, options) = play.outlook();
    let shallow = play.bot().think(&view, &options, Effort::Width(1));
    lead_of(&shallow)?;
    if !pays_off(&shallow[0].placements) || !is_wanted(shallow[0].first()) {
        return None;
    }
    // The puzzle has no gravity, so the hands must not have ruled anything out.
    if legal_placements(play.position()).len() > options.len() {
        return None;
    }
    let mut deep = play.bot().think(&view, &options, Effort::DEEPEST_EXPECTATION);
    let lead = lead_of(&deep)?;
    let rivals = vec![deep[1].placements.clone()];
    (deep[0].first() == shallow[0].first()).then(|| Lead {
        line: deep.swap_remove(0).placements,
        twin: None,
        lead,
        rivals,
    })
}

fn loss(play: &Play, best: &Line, other: &Line) -> Loss {
    Scale::of(play.bot()).loss(best.worth, other.worth)
}
