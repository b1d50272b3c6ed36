//! A game's options as one of our rule sets: `league`, with whatever differs.

use super::options::{Options, unsupported};
use super::{RoundError, TICKS_A_FRAME};
use crate::reading::Within;
use crate::rules::{
    Attack, GameOver, Gravity, GravityStep, Handling, ImmobileSpins, Kicks, Level, LockRule, MILLION, Rise, Rising,
    Rotation, Rules, SoftDrop, Spin, Surge, Time, shipped_named,
};

/// What the rules of every imported game are called.
pub const RULES_NAME: &str = "tetrio";
const FRAMES_A_SECOND: u32 = 60;
/// Blitz is instant long before this.
const LAST_LEVEL: u32 = 30;
/// No chain in a real game is longer.
const LONGEST_CHAIN: u32 = 200;

pub fn rules_for(options: &Options) -> Result<Rules, RoundError> {
    options.check()?;
    let mut rules = Rules::clone(&shipped_named("league").expect("it is shipped"));
    rules.name = RULES_NAME.into();
    rules.about.clear();
    rules.time = Time::per_second(FRAMES_A_SECOND * TICKS_A_FRAME);
    rules.board.game_over = if options.nolockout { GameOver::BlockOut } else { GameOver::LockOut };
    rules.board.clutch = options.clutch;
    rules.queue.previews = Within::new(options.nextcount);
    rules.queue.hold = options.display_hold;
    rules.queue.hard_drop = options.allow_harddrop;
    let delay = Within::new((options.locktime * f64::from(TICKS_A_FRAME)) as u32);
    rules.lock = LockRule::MoveReset { delay, resets: Within::new(options.lockresets) };
    rules.gravity = gravity(options);
    if options.levels {
        // The nth level takes five lines, n times over, times `levelspeed`.
        rules.levels.rise = Rise::GrowingLines(Within::new((options.levelspeed * 500.0).round() as u32));
    }
    set_rotation(&mut rules.rotation, options)?;
    if let Some(attack) = &mut rules.attack {
        set_combos(attack, options)?;
        set_attack(attack, options);
    }
    Ok(rules)
}

/// As near as ours comes. It is only shown, since the log has every move.
pub fn handling_for(options: &Options) -> Handling {
    let theirs = &options.handling;
    let millis = |frames: f64| (frames * 1000.0 / f64::from(FRAMES_A_SECOND)).round() as u32;
    let sdf = if theirs.has_instant_soft_drop() { SoftDrop::Instant } else { SoftDrop::times(theirs.sdf as u32) };
    Handling { dcd: Within::new(millis(theirs.dcd)), ..Handling::new(millis(theirs.das), millis(theirs.arr), sdf) }
}

fn gravity(options: &Options) -> Gravity {
    const FRAMES: u32 = 10_000;
    let step = |level, rows_a_frame: f64| GravityStep {
        level: Level(level),
        rows: Within::new((rows_a_frame * f64::from(FRAMES)).round() as u32),
        ticks: Within::new(FRAMES * TICKS_A_FRAME),
    };
    let steps = if options.levels {
        (1..=LAST_LEVEL).map(|level| step(level, options.gravity_of_level(level))).collect()
    } else {
        vec![step(1, options.g)]
    };
    Gravity {
        instant_from: None,
        steps,
        rising: rising(options.gmargin, options.gincrease * f64::from(FRAMES_A_SECOND)),
    }
}

fn rising(after_frames: u32, per_second: f64) -> Option<Rising> {
    let after = Within::new(after_frames.saturating_mul(TICKS_A_FRAME));
    (per_second > 0.0).then(|| Rising { after, per_second: Within::new((per_second * MILLION as f64).round() as u32) })
}

fn set_rotation(rotation: &mut Rotation, options: &Options) -> Result<(), RoundError> {
    rotation.flip = options.allow180;
    rotation.kicks = match options.kickset.as_str() {
        "SRS+" => Kicks::SrsPlus,
        "SRS" => Kicks::Srs,
        "none" => Kicks::None,
        other => return Err(unsupported("kickset", other)),
    };
    rotation.spins = options.spinbonuses != "none";
    rotation.immobile = match options.spinbonuses.as_str() {
        "none" | "T-spins" => ImmobileSpins { t: Spin::None, others: Spin::None },
        "T-spins+" => ImmobileSpins { t: Spin::Mini, others: Spin::None },
        "all-mini" => ImmobileSpins { t: Spin::None, others: Spin::Mini },
        "all-mini+" => ImmobileSpins { t: Spin::Mini, others: Spin::Mini },
        "all" => ImmobileSpins { t: Spin::None, others: Spin::Full },
        "all+" => ImmobileSpins { t: Spin::Mini, others: Spin::Full },
        other => return Err(unsupported("spinbonuses", other)),
    };
    Ok(())
}

fn set_combos(attack: &mut Attack, options: &Options) -> Result<(), RoundError> {
    let table: &[u32] = match options.combotable.as_str() {
        "multiplier" => return Ok(()),
        "none" => &[0],
        "classic guideline" => &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        "modern guideline" => &[0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
        other => return Err(unsupported("combotable", other)),
    };
    attack.combo = table.iter().copied().map(Within::new).collect();
    attack.combo_multiplier = None;
    Ok(())
}

fn set_attack(attack: &mut Attack, options: &Options) {
    let surge = Surge { at: Within::new(options.b2bcharge_at), base: Within::new(options.b2bcharge_base) };
    attack.surge = options.b2bcharging.then_some(surge);
    if options.b2bchaining && !options.b2bcharging {
        attack.back_to_back_growth = (1..=LONGEST_CHAIN).map(|links| Within::new(growth_of_chain(links))).collect();
    }
    attack.perfect = Within::new(if options.allclears { options.allclear_garbage } else { 0 });
    attack.perfect_chains = options.allclears && options.allclear_b2b > 0;
    attack.garbage_bonus = options.garbagespecialbonus.then_some(Within::new(1));
    attack.opener_pieces = (options.openerphase > 0).then_some(Within::new(options.openerphase));
    attack.flight = Some(Within::new(options.garbagespeed * TICKS_A_FRAME));
    attack.cap = Some(Within::new(options.garbagecap));
    attack.rising = rising(options.garbagemargin, options.garbageincrease);
}

/// What the first season's back-to-back adds to its first row, in millionths, when the game shows × `links`.
fn growth_of_chain(links: u32) -> u32 {
    let level = (0.8 * f64::from(links)).ln_1p();
    let part = if links == 1 { 0.0 } else { (1.0 + level.fract()) / 3.0 };
    ((level.floor() + part) * MILLION as f64) as u32
}
