//! How grievances become discontent, and discontent becomes walkouts.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Amount, Building, Conditions, Deed, Event, Gift, Good, Ledger, Stat, Village};
use crate::soundness::keep_last;
use crate::table::{keyed, sparse};

keyed! {
    pub enum Grievance { Hunger, Cold, Disrepair, BluntTools, Rags, Waste, EmptyPosts, Fear, Wrath, Resentment }
}

pub(super) const BOILING: Amount = Amount::whole(100);
const AFTER_WALKOUT: Amount = Amount::whole(80);
/// Below this, walkouts start again from one.
pub(crate) const CALM: u32 = 30;
/// From here up nobody joins.
pub(crate) const SHUNNED: u32 = 60;
pub(crate) const MOST_RISE: Amount = Amount::whole(8);
/// Those who stay after a walkout are slow to follow, so that a fall can still be turned.
pub(crate) const MOST_RISE_AFTER_WALKOUT: Amount = Amount(160);
/// Working ticks for which that lasts. Together they keep walkouts further apart than this.
pub(crate) const MOURNING_TICKS: u32 = 12;
/// Ticks of hunger or of cold, less those without it since, from which nothing softens it and it stings double.
pub(crate) const BEARABLE_TICKS: u32 = 16;
/// Under this, a village is content.
const CONTENT: u32 = 20;
/// Working ticks since it was content for which its last villager holds on: a day, with the shortest night.
pub(crate) const HOLDING_ON_TICKS: u32 = 73;
/// Small enough that the longest waking day of nothing but waste stays under 100.
pub(crate) const MOST_WASTE: Amount = Amount(125);
pub(super) const EACH_EMPTY: Amount = Amount(40);
/// Those that take one person each, under the infirmary's night light.
const NIGHT_LIGHT_WALKOUTS: u8 = 3;
const EASING: Amount = Amount(150);
pub(crate) const LONGEST_TRAIL: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Temper {
    pub(super) discontent: Amount,
    /// Since the village was last calm.
    pub(super) walkouts: u8,
    /// The last working tick that began with the village content.
    #[serde(default)]
    pub(super) content_at: u32,
    /// The last working tick of mourning for the last walkout.
    #[serde(default)]
    mourns_until: Option<u32>,
    #[serde(default)]
    hungry_ticks: u32,
    #[serde(default)]
    cold_ticks: u32,
    /// Why the first walked out, since the village was last calm.
    #[serde(default)]
    first_cause: Option<Grievance>,
    /// Troubles as of the last working tick, so that each is reported when it starts.
    pub(super) lacking: Vec<Good>,
    pub(super) overflowing: Vec<Good>,
    pub(super) empty: Vec<Building>,
    /// Recent discontent by cause; the old fades.
    #[serde(with = "sparse")]
    pub(super) blame: EnumMap<Grievance, Amount>,
    /// What has gone wrong since all was last well, by working tick: the epitaph's chain of causes.
    pub(super) trail: Vec<(u32, Event)>,
}

impl Village {
    /// From 0 to 100.
    pub fn discontent(&self) -> u32 {
        self.temper.discontent.units()
    }

    /// Nobody joins an angry village.
    pub fn is_angry(&self) -> bool {
        self.temper.walkouts > 0 || self.discontent() >= SHUNNED
    }

    pub fn next_walkout(&self) -> u32 {
        let spared = if self.has_gift(Gift::NightLight) { NIGHT_LIGHT_WALKOUTS - 1 } else { 0 };
        let doublings = self.temper.walkouts.saturating_sub(spared).min(10);
        let holding_on = u32::from(self.is_holding_on() && self.population() > 1);
        (1 << doublings).min(self.population() - holding_on)
    }

    /// A village of the first release knows none.
    fn is_past_bearing(&self, grievance: Grievance) -> bool {
        let ticks = match grievance {
            Grievance::Hunger => self.temper.hungry_ticks,
            Grievance::Cold => self.temper.cold_ticks,
            _ => 0,
        };
        ticks >= BEARABLE_TICKS && !self.is_resettled()
    }

    fn is_holding_on(&self) -> bool {
        self.working_ticks.saturating_sub(self.temper.content_at) < HOLDING_ON_TICKS
    }

    fn most_rise(&self) -> Amount {
        if Some(self.working_ticks) <= self.temper.mourns_until { MOST_RISE_AFTER_WALKOUT } else { MOST_RISE }
    }

    pub fn lacks(&self, good: Good) -> bool {
        self.temper.lacking.contains(&good)
    }

    /// What has angered the village most of late.
    pub(crate) fn chief_grievance(&self) -> Option<Grievance> {
        Grievance::all()
            .filter(|&each| !self.temper.blame[each].is_zero())
            .max_by_key(|&each| self.temper.blame[each])
    }

    /// What began the walkouts. By their end everything is wrong.
    pub(crate) fn cause_of_fall(&self) -> Option<Grievance> {
        self.temper.first_cause.or_else(|| self.chief_grievance())
    }

    /// The troubles of the last working tick, each as the event that began it. Waste that nobody minds is none.
    pub(crate) fn troubles(&self, ledger: &Ledger) -> impl Iterator<Item = Event> {
        let minds_waste = !ledger.grievance(Grievance::Waste).is_zero();
        let Temper { lacking, overflowing, empty, .. } = &self.temper;
        let goods = lacking
            .iter()
            .copied()
            .map(Event::RanOut)
            .chain(overflowing.iter().copied().filter(move |_| minds_waste).map(Event::Overflowed));
        goods.chain(empty.iter().copied().map(Event::StoodEmpty))
    }

    pub(crate) fn trail(&self) -> &[(u32, Event)] {
        &self.temper.trail
    }

    /// A change by the player's hand. Nobody leaves over it before the next working tick.
    pub(super) fn stir(&mut self, points: i32) {
        let change = Amount::whole(points.unsigned_abs());
        if points < 0 {
            self.temper.discontent -= change;
        } else {
            self.temper.discontent = (self.temper.discontent + change).min(BOILING);
            self.temper.blame[Grievance::Resentment] += change;
        }
    }

    pub(super) fn weigh_grievances(
        &mut self,
        now: &Conditions,
        ledger: &mut Ledger,
        events: &mut Vec<Event>,
    ) {
        let Temper { hungry_ticks, cold_ticks, lacking, .. } = &mut self.temper;
        for (ticks, good) in [(hungry_ticks, Good::Food), (cold_ticks, Good::Wood)] {
            *ticks = ticks
                .saturating_add_signed(if lacking.contains(&good) { 1 } else { -1 })
                .min(2 * BEARABLE_TICKS);
        }
        if self.discontent() < CONTENT {
            self.temper.content_at = self.working_ticks;
        }
        for (grievance, points) in &mut ledger.grievances {
            let eased = now.scaled(Stat::Grievances, *points).max((*points).min(Amount(1)));
            // Or taverns and spells would keep a village with nothing to eat or burn alive for years.
            *points = if self.is_past_bearing(grievance) { eased.max(*points).times(2) } else { eased };
            if grievance == Grievance::Waste {
                *points = (*points).min(MOST_WASTE);
            }
        }
        let total: Amount = ledger.grievances.values().copied().sum();
        for (grievance, points) in &mut ledger.grievances {
            *points = points.share(self.most_rise().min(total).0, total.0);
            let blame = &mut self.temper.blame[grievance];
            *blame = blame.share(31, 32) + *points;
        }
        let has_music = self.has_gift(Gift::Music) && self.temper.lacking.is_empty();
        // A village that a command brought to the boil does not cool before someone has left.
        if (total.is_zero() || has_music) && self.temper.discontent < BOILING {
            let comfort = EASING.0 as i32 + now.signed(Stat::Ease) + now.cheer;
            ledger.eased = self.temper.discontent.take(Amount(comfort.max(10) as u32));
        }
        self.temper.discontent += ledger.grievances.values().copied().sum();

        if self.settling_in_until().is_some() || (self.population() == 1 && self.is_holding_on()) {
            self.temper.discontent = self.temper.discontent.min(BOILING - Amount(1));
        }
        if self.temper.discontent >= BOILING {
            self.boil_over(now, events);
        } else if self.discontent() < CALM && self.temper.walkouts > 0 {
            self.temper.walkouts = 0;
            self.record(Deed::Recoveries, 1);
            events.push(Event::Calmed);
        }
    }

    /// Enters in the ledger what fate has added since discontent was `weighed`, as far as a tick's rise allows.
    pub(super) fn limit_rise(&mut self, weighed: Amount, ledger: &mut Ledger) {
        let stirred = self.temper.discontent - weighed;
        if !stirred.is_zero() {
            let allowed = stirred.min(self.most_rise() - ledger.rise());
            self.temper.discontent = weighed + allowed;
            self.temper.blame[Grievance::Resentment] -= stirred - allowed;
            ledger.grievances[Grievance::Resentment] += allowed;
        }
    }

    fn boil_over(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        if self.deeds[Deed::Reprieves] < now.sum(Stat::Reprieves) {
            self.record(Deed::Reprieves, 1);
            self.temper.discontent = Amount::whole(CALM);
            events.push(Event::Reprieved);
            return;
        }
        let count = self.next_walkout();
        let moods: Vec<u32> = self.villagers().iter().map(|each| self.mood(each)).collect();
        if let Some((unhappiest, _)) = self.villagers().iter().zip(&moods).min_by_key(|(_, mood)| **mood) {
            events.push(Event::Left(unhappiest.person(), count));
        }
        // A counting sort of the leavers by mood keeps the tick linear.
        let mut leaving = [0; 101];
        moods.iter().for_each(|&mood| leaving[mood as usize] += 1);
        let mut wanted = count;
        for at_mood in &mut leaving {
            *at_mood = wanted.min(*at_mood);
            wanted -= *at_mood;
        }
        let company = self.company();
        let mut moods = moods.into_iter();
        self.people.roll.retain(|_| {
            let at_mood = &mut leaving[moods.next().unwrap_or(100) as usize];
            let stays = *at_mood == 0;
            *at_mood -= u32::from(!stays);
            stays
        });

        self.see_off(company);
        if self.temper.walkouts == 0 {
            self.temper.first_cause = self.chief_grievance();
        }
        self.record(Deed::Walkouts, count);
        self.temper.walkouts = self.temper.walkouts.saturating_add(1);
        self.temper.discontent = AFTER_WALKOUT;
        self.temper.mourns_until = Some(self.working_ticks + MOURNING_TICKS);
        if !self.is_alive() {
            events.push(Event::Died);
        }
    }

    pub(super) fn extend_trail(&mut self, ledger: &Ledger, events: &[Event]) {
        let trail = &mut self.temper.trail;
        if self.temper.discontent < Amount::whole(CALM) && ledger.rise().is_zero() {
            trail.clear();
        }
        for &event in events {
            let is_link = match event {
                Event::Left(..) => self.temper.walkouts == 1,
                // What comes once people are leaving is not why they left, though a want keeps them going.
                Event::StoodEmpty(_)
                | Event::Overflowed(_)
                | Event::NeedBegan(_)
                | Event::Struck(..)
                | Event::TrialBegan(_)
                | Event::Wrath(_) => self.temper.walkouts == 0,
                Event::RanOut(_) => !events.contains(&Event::Died),
                _ => false,
            };
            if is_link && !trail.iter().any(|link| link.1 == event) {
                trail.push((self.working_ticks, event));
            }
        }
        keep_last(trail, LONGEST_TRAIL);
    }
}
