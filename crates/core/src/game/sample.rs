//! Random commands for property tests and simulators: every kind, often legal and often not.

use super::{Burial, Command, Farewell, Founding, Game, Pace, WinterHours, Wish};
use crate::circuit;
use crate::village::Command::*;
use crate::village::random::Stream;
use crate::village::{
    self, Building, God, Good, Ground, Land, Node, Omen, Order, Perk, Plot, Post, Profession, Spell, Upgrade,
    Villager,
};

struct Dice(Stream);

impl Dice {
    fn any<T>(&mut self, choices: impl Iterator<Item = T> + Clone) -> T {
        self.0.pick(choices).expect("content tables have rows")
    }

    fn units(&mut self) -> u32 {
        let most = self.any([3, 20, 20, 200, u32::MAX].into_iter());
        self.0.below(most)
    }
}

impl Game {
    /// The same state and `entropy` give the same command. Which command that is may change between releases.
    pub fn sample_command(&self, entropy: u64) -> Command {
        let mut dice = Dice(Stream::new(entropy as u32, (entropy >> 32) as u32));
        let heads = dice.0.below(2) == 0;
        match dice.0.below(200) {
            _ if !self.village.is_alive() && heads => Command::Found(Founding {
                pace: if dice.0.below(6) == 0 { Pace::Quick } else { Pace::Real },
                land: dice.0.pick(Land::all()).filter(|_| dice.0.below(4) == 0),
                ..Founding::default()
            }),
            0..150 if self.last_night().is_some() => Command::Farewell(self.sample_farewell(&mut dice)),
            0..100 if self.opening.is_some() && heads => Command::Step,
            0 if dice.0.below(4) == 0 => Command::GiveUp,
            1 => Command::SkipOpening,
            2 | 3 => Command::SetWinter(
                WinterHours::new(dice.0.below(96) as u16 * 15, dice.any(WinterHours::LENGTHS))
                    .unwrap_or_default(),
            ),
            4 => Command::CallWinter(true),
            5..10 => Command::CallWinter(false),
            10..12 => Command::StayUp,
            12 => Command::UndoStayUp,
            13..16 => Command::Pause(heads),
            16 => Command::Rename(
                dice.any(["", "Þórsmörk", "<b>村</b>", "a, \"name\";\n\\"].into_iter()).into(),
            ),
            17..20 => Command::BuyPerk(dice.any(Perk::all())),
            20 => dice.any([Command::LightBeacon, Command::Kindle, Command::DismissEnding].into_iter()),
            44 => Command::SkipAhead,
            21 | 22 => Command::DismissReport,
            23 => Command::AskQat(Wish {
                node: dice.any(Node::kinds()),
                given_up: self.village.nodes().next().filter(|_| heads),
            }),
            24..44 => Command::Circuit(self.sample_move(&mut dice)),
            _ => self.sample_order(&mut dice).map_or(Command::StayUp, Command::Village),
        }
    }

    fn sample_farewell(&self, dice: &mut Dice) -> Farewell {
        let seeds = self.village.leavers().map(|(villager, _)| villager.seed());
        match dice.0.below(7) {
            0 | 1 => Farewell::Send(seeds.skip(dice.0.below(3) as usize).take(2).collect()),
            2 | 3 => Farewell::Carry(dice.any(self.burdens().into_iter())),
            4 | 5 => Farewell::Bury(dice.any(Burial::all())),
            _ => Farewell::Reconsider,
        }
    }

    fn sample_move(&self, dice: &mut Dice) -> circuit::Command {
        use circuit::Command::{Burst, Elapse, Hint, Retry, Undo};
        let winning = self.circuit.winning_commands(self.circuit.next_map().unwrap_or(0).min(3));
        let access = self.access();
        let legal = winning.iter().filter(|command| self.circuit.check(command, access).is_ok());
        let chosen = dice.0.pick(legal).filter(|_| dice.0.below(4) > 0).cloned();
        chosen.unwrap_or_else(|| dice.any([Burst, Elapse { millis: 1000 }, Hint, Retry, Undo].into_iter()))
    }

    fn sample_order(&self, dice: &mut Dice) -> Option<village::Command> {
        let village = &self.village;
        let built = Building::all().filter(|&building| village.site(building).level() > 0);
        let building = dice.0.pick(built).unwrap_or(Building::Farm);
        let post = dice.any(
            [Post::At(building), Post::At(building), Post::Builder, Post::Digger, Post::Forager].into_iter(),
        );
        let (good, god) = (dice.any(Good::all()), dice.any(God::all()));
        let someone = dice.0.pick(village.villagers().iter())?;
        let level = dice.0.below(110) as u8;
        let order = dice
            .any([Order::SellAbove(good, level), Order::BuyBelow(good, level), Order::FillPosts].into_iter());
        let (plot, other) = (dice.any(Plot::all()), dice.any(Plot::all()));
        let near_shaft = village.valley().plots_of(Ground::Shaft).neighbours();
        Some(match dice.0.below(59) {
            58 => Meet(dice.0.below(4) as usize),
            46 | 47 => BuildAt(dice.any(Building::all()), plot),
            48 => Relocate { from: dice.0.pick(village.plan().plots(building).iter())?, to: other },
            49 => dice.any([Clear(plot), Plant(plot), Wall(plot)].into_iter()),
            50 | 51 => Route(building),
            52..56 => Lay(
                dice.any((near_shaft | near_shaft.neighbours()).iter()),
                *dice.0.pick(village.spare_nodes().iter())?,
            ),
            56 | 57 => Lift(plot),
            0..6 => Build(dice.any(Building::all().filter(|&building| village.is_offered(building)))),
            6 => CancelBuild(dice.0.pick(village.queue().iter())?.building()),
            7 => BuildFirst(dice.0.pick(village.queue().iter())?.building()),
            8 => BoardUp(building),
            9 | 10 => Reopen(building),
            11 if level < 30 => PullDown(building),
            12 => Wire(building),
            13 => Unwire(building),
            14..21 => Move { from: someone.post(), to: post, count: dice.0.below(3) },
            21 => Assign(vec![someone.id(), dice.any(village.villagers().iter()).id()], post),
            22 => Train(vec![someone.id()], dice.any(Profession::all())),
            23 => TrainForPosts,
            24..27 => Cast(dice.any(Spell::all())),
            27 => Enact(dice.any(Upgrade::all())),
            28 => Offer(dice.0.pick(village.demands().iter())?.god()),
            29 => dice.any([Plead(god), Dedicate(god), Redraw].into_iter()),
            30..32 => Buy(good, dice.units()),
            32..34 => Sell(good, dice.units()),
            34 => Barter { give: good, units: dice.units(), get: dice.any(Good::all()) },
            35 => Deal(dice.0.pick(village.lots().iter())?.good(), dice.units()),
            36 => Recruit(dice.0.pick(village.recruits().iter().map(Villager::id))?),
            37 if level < 30 => SendAway(someone.id()),
            38 | 39 => SetOrder(order),
            40 => CancelOrder(*dice.0.pick(village.orders().iter())?),
            41 | 42 => Answer(dice.0.below(3) as usize),
            43 => Prepare(village.omens().first().map_or(Omen::Raid, |coming| coming.omen())),
            _ => Choose(*dice.0.pick(village.boon_offer().iter())?),
        })
    }
}
