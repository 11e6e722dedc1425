//! What a command would do, found by carrying it out on a copy and comparing. Every button's promise is this.

mod people;
mod works;

use super::content::*;
use super::{Command, Event, Ground, Person, Price, Source, Stores, Survey, Village};

/// Points of skill, lost among all who are retrained, from which that counts as a loss to be asked about.
const GREAT_LOSS_OF_SKILL: u32 = 25;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    pub price: Price,
    /// Besides the price. Empty if the command is refused for any reason but that price.
    pub changes: Vec<Change>,
}

/// One thing that a command does, in the units that the screens show.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// What arrives in a store, and fits.
    Gain(Good, u32),
    Loss(Good, u32),
    /// What there is no room for, be it a gift or what a store held.
    Spill(Good, u32),
    Discontent(i32),
    Favour(God, i32),
    Pleased(God),
    Displeased(God),
    /// It will fall at the next working tick.
    Wrath(God),
    Joins(Person, Post),
    Leaves(Person),
    Moves {
        people: u32,
        from: Post,
        to: Post,
    },
    LosesSkill {
        people: u32,
        points: u32,
        worst: Person,
        down_to: u32,
    },
    GainsSkill {
        people: u32,
        most_points: u32,
    },
    Rested {
        people: u32,
    },
    Exhausted {
        people: u32,
    },
    Finished(Building, u8),
    Razed(Building),
    WorkLost {
        percent: u32,
    },
    WiresLost(u8),
    /// It drops to this level until the builders have raised it again.
    Lowered(Building, u8),
    /// A level that it once had is not built again. With the level that it stays at.
    LeftDown(Building, u8),
    /// It had a crew or a gift, and is boarded up.
    Shut(Building),
    Cleared(Ground),
    /// With the pips that it would then have.
    Pips(Building, i32),
    Lit(Gift),
    Darkened(Gift),
    /// With the percent of it that would then be turned aside.
    Ward(Omen, u32),
    Dug {
        metres: u32,
    },
    Caravan,
    /// For as long as the building, upgrade or boon lasts.
    Effect(Stat, i32),
    Passing {
        stat: Stat,
        change: i32,
        ticks: u32,
    },
    /// With the trait that it takes the place of.
    Becomes(Person, Trait, Option<Trait>),
    /// By their seeds.
    Bound(u32, u32, Bond),
    Marked(Keepsake),
    Planted,
    Mended(Building),
    Walled {
        plots: u32,
    },
    TrialSecured,
}

impl Change {
    /// Whether it destroys something, so that the player should be asked first.
    pub fn is_loss(self) -> bool {
        match self {
            Self::LosesSkill { points, .. } => points >= GREAT_LOSS_OF_SKILL,
            Self::Spill(..) | Self::Leaves(_) | Self::Razed(_) | Self::Lowered(..) | Self::Cleared(_) => true,
            Self::WorkLost { .. } | Self::WiresLost(_) | Self::Wrath(_) => true,
            Self::LeftDown(..) | Self::Shut(_) => true,
            _ => false,
        }
    }
}

impl Survey<'_> {
    pub fn preview(&self, command: &Command) -> Preview {
        let changes = self.check_rules(command).map(|()| self.changes(command)).unwrap_or_default();
        Preview { price: self.price(command), changes }
    }

    /// The command must be within the rules.
    pub(super) fn changes(&self, command: &Command) -> Vec<Change> {
        let (price, mut events) = (self.price(command), Vec::new());
        let mut paid = self.village.clone();
        paid.pay(price);
        let mut after = paid.clone();
        let spilled = after.carry_out(command, price, &mut events);
        let comparison = Comparison { before: paid.survey(), after: after.survey() };

        let mut changes = Vec::new();
        comparison.compare_stores(&spilled, &mut changes);
        comparison.compare_works(&mut changes);
        comparison.compare_people(&mut changes);
        comparison.compare_temper(&mut changes);
        comparison.compare_gods(&mut changes);
        comparison.compare_effects(&mut changes);
        changes.extend(events.contains(&Event::CaravanCame).then_some(Change::Caravan));
        changes
    }
}

/// A village that has paid a command's price, and the same once the command is done.
struct Comparison<'a> {
    before: Survey<'a>,
    after: Survey<'a>,
}

impl Comparison<'_> {
    fn villages(&self) -> (&Village, &Village) {
        (self.before.village, self.after.village)
    }

    fn compare_stores(&self, spilled: &Stores, changes: &mut Vec<Change>) {
        let (before, after) = self.villages();
        for good in Good::all() {
            let (was, is) = (before.stock(good).units(), after.stock(good).units());
            let unspilled = (after.stock(good) + spilled[good]).units();
            changes.extend((is > was).then(|| Change::Gain(good, is - was)));
            changes.extend((unspilled < was).then(|| Change::Loss(good, was - unspilled)));
            changes.extend((unspilled > is).then(|| Change::Spill(good, unspilled - is)));
        }
    }

    fn compare_temper(&self, changes: &mut Vec<Change>) {
        let (before, after) = self.villages();
        let points = after.discontent() as i32 - before.discontent() as i32;
        changes.extend((points != 0).then_some(Change::Discontent(points)));
        for (&was, &is) in before.omens().iter().zip(after.omens()) {
            let ward = self.after.ward(is);
            changes.extend((ward != self.before.ward(was)).then_some(Change::Ward(is.omen, ward)));
        }
    }

    fn compare_gods(&self, changes: &mut Vec<Change>) {
        let (before, after) = self.villages();
        let will_strike =
            |survey: &Survey, god| survey.village.drifted_favour(god, &survey.now) / 100 <= WRATHFUL;
        for god in God::all().filter(|&god| after.favour(god) != before.favour(god)) {
            changes.push(Change::Favour(god, after.favour(god) - before.favour(god)));
            if will_strike(&self.after, god) && !will_strike(&self.before, god) {
                changes.push(Change::Wrath(god));
            }
            match (before.is_pleased(god), after.is_pleased(god)) {
                (false, true) => changes.push(Change::Pleased(god)),
                (true, false) => changes.push(Change::Displeased(god)),
                _ => {}
            }
        }
    }

    fn compare_effects(&self, changes: &mut Vec<Change>) {
        let mut differences: Vec<(Stat, i32)> = Vec::new();
        for (survey, sign) in [(&self.after, 1), (&self.before, -1)] {
            let lasts = |source| !matches!(source, Source::Passing(_) | Source::Gift(_) | Source::Current(_));
            for (_, stat, change) in survey.effects().into_iter().filter(|effect| lasts(effect.0)) {
                match differences.iter_mut().find(|known| known.0 == stat) {
                    Some(known) => known.1 += sign * change,
                    None => differences.push((stat, sign * change)),
                }
            }
        }
        differences.retain(|&(_, change)| change != 0);
        changes.extend(differences.into_iter().map(|(stat, change)| Change::Effect(stat, change)));

        let (before, after) = self.villages();
        let begun = after.fate.passing.iter().filter(|passing| !before.fate.passing.contains(passing));
        changes.extend(begun.filter(|passing| self.is_felt(passing.stat)).map(|passing| Change::Passing {
            stat: passing.stat,
            change: passing.change,
            ticks: passing.until - after.working_ticks,
        }));
    }

    /// More of a good from its workplaces is nothing to a village where none of them is at work.
    fn is_felt(&self, stat: Stat) -> bool {
        let Some(good) = Good::wares().find(|good| good.row().made == stat) else { return true };
        Building::all().any(|each| each.makes(good) && self.after.crew(Post::At(each)) > 0)
    }
}
