//! The three nets that judge positions for attack, and which of them a game gets.

use super::bold_features::BoldSituation;
use super::features::AttackSituation;
use super::league_features::LeagueSituation;
use crate::bot::beam::DISCOUNT;
use crate::bot::net::Net;
use crate::engine::Playfield;
use crate::rules::Rules;
use std::sync::{Arc, LazyLock};

/// The net whose play people can learn from. The coach's grades and the puzzles are measured by it.
pub type AttackNet = Net<AttackSituation, 32, 1>;
/// A larger net that looks further ahead. It sends more than that one, from a stack too tall to take garbage.
pub type BoldNet = Net<BoldSituation, 64, 1>;
/// The same, for rules by which every piece spins.
pub type LeagueNet = Net<LeagueSituation, 64, 1>;

/// A long combo or a surge pays some fifty pieces after its first, so these nets look further ahead.
const BOLD_DISCOUNT: f32 = 0.985;
const LEAGUE_DISCOUNT: f32 = 0.98;
/// The league's bot counts this against a stack, times the square of its height with the garbage on its way.
const HEIGHT_COST: f32 = 0.035;

/// A net for attack.
pub trait AttackJudge: Send + Sync {
    /// The attack to expect from here, above the usual rate, less the risk of topping out.
    fn worth(&self, situation: &AttackSituation) -> f32;
    /// What each piece further on counts for, as the net was trained.
    fn discount(&self) -> f32;
}

impl AttackJudge for AttackNet {
    fn worth(&self, situation: &AttackSituation) -> f32 {
        self.judge(situation)[0]
    }

    fn discount(&self) -> f32 {
        DISCOUNT
    }
}

impl AttackJudge for BoldNet {
    fn worth(&self, situation: &AttackSituation) -> f32 {
        self.judge(&BoldSituation(*situation))[0]
    }

    fn discount(&self) -> f32 {
        BOLD_DISCOUNT
    }
}

impl AttackJudge for LeagueNet {
    fn worth(&self, situation: &AttackSituation) -> f32 {
        self.judge(&LeagueSituation(*situation))[0]
    }

    fn discount(&self) -> f32 {
        LEAGUE_DISCOUNT
    }
}

/// A real opponent sends larger floods than training can afford to, since top-outs drown what else it teaches.
struct Wary(LeagueNet);

impl AttackJudge for Wary {
    fn worth(&self, situation: &AttackSituation) -> f32 {
        let height = situation.columns.height() + usize::from(situation.incoming);
        self.0.worth(situation) - HEIGHT_COST * height.pow(2) as f32
    }

    fn discount(&self) -> f32 {
        self.0.discount()
    }
}

/// Which of the shipped nets for attack.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum AttackStyle {
    /// The coach's, trained under standard
    #[value(name = "attack")]
    Textbook,
    /// Sends the most under standard, while nothing comes back
    Bold,
    /// Trained under league
    League,
}

impl AttackStyle {
    pub fn usual_under(rules: &Rules) -> Self {
        if rules.rotation.has_all_spins() { Self::League } else { Self::Textbook }
    }

    pub fn shipped_net(self) -> Arc<dyn AttackJudge> {
        const LOADS: &str = "the bot's tests load it";
        static TEXTBOOK: LazyLock<Arc<AttackNet>> = LazyLock::new(|| {
            Arc::new(Net::from_bytes(include_bytes!("../../../assets/bot/attack.weights")).expect(LOADS))
        });
        static BOLD: LazyLock<Arc<BoldNet>> = LazyLock::new(|| {
            Arc::new(Net::from_bytes(include_bytes!("../../../assets/bot/bold.weights")).expect(LOADS))
        });
        static LEAGUE: LazyLock<Arc<Wary>> = LazyLock::new(|| {
            Arc::new(Wary(Net::from_bytes(include_bytes!("../../../assets/bot/league.weights")).expect(LOADS)))
        });
        match self {
            Self::Textbook => TEXTBOOK.clone(),
            Self::Bold => BOLD.clone(),
            Self::League => LEAGUE.clone(),
        }
    }
}
