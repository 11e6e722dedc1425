//! How the valley's nodes are come by: as the story goes on, and as prizes that the player asks Qat for.

use serde::{Deserialize, Serialize};

use super::{Event, Game, Refusal};
use crate::circuit::{Grade, MAPS_BEFORE_BOARDS, Origin, Part};
use crate::table::table;
use crate::village::content::{ENLIGHTENMENT_DEPTH, SENTIENCE_DEPTH};
use crate::village::{self, MOST_NODES, Node};

pub(crate) struct FindRow {
    node: fn() -> Node,
    is_made: fn(&Game) -> bool,
}

table! {
    /// Each brings a node, once, and makes room for it.
    pub enum Find: FindRow {
        FirstOmen = FindRow { node: || Node::SWITCH, is_made: |game| !game.village.omens().is_empty() },
        FourMaps = FindRow { node: || Node::of("├"), is_made: |game| game.circuit.maps_won() >= 4 },
        Sentience = FindRow { node: || Node::of("┴"), is_made: |game| game.village.depth_metres() >= SENTIENCE_DEPTH },
        FourteenMaps = FindRow { node: || Node::of("┤"), is_made: |game| game.circuit.maps_won() >= 14 },
        Enlightenment = FindRow { node: || Node::of("│"),
            is_made: |game| game.village.depth_metres() >= ENLIGHTENMENT_DEPTH },
        ThirtyMaps = FindRow { node: || Node::SWITCH, is_made: |game| game.circuit.maps_won() >= 30 },
    }
}

/// A node that the player has asked Qat for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub node: Node,
    /// At the limit, the one that goes for it.
    pub given_up: Option<Node>,
}

/// The board that Qat sets for a wish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    /// Until endless boards open.
    NextMap,
    Endless(Grade),
}

impl Game {
    /// With every find made it is the most that there can be.
    pub fn node_limit(&self) -> usize {
        MOST_NODES - Find::all().count() + self.legacy.finds.len()
    }

    pub fn wish(&self) -> Option<Wish> {
        self.wish
    }

    /// The more that a node can do, the harder its board.
    pub fn errand_for(&self, node: Node) -> Errand {
        let tile = node.tile();
        match (tile.part(), tile.arms().count()) {
            _ if self.circuit.maps_won() < MAPS_BEFORE_BOARDS => Errand::NextMap,
            (Part::Wire, 2) => Errand::Endless(Grade::Gentle),
            _ if node.is_switch() || tile.part() == Part::Gate => Errand::Endless(Grade::Tricky),
            _ => Errand::Endless(Grade::Steady),
        }
    }

    /// The node that winning the open board would bring.
    pub fn prize(&self) -> Option<Node> {
        let node = self.wish?.node;
        let is_errand = match (self.errand_for(node), self.circuit.open_origin()?) {
            (Errand::NextMap, Origin::Campaign(_)) => true,
            (Errand::Endless(wanted), Origin::Endless(grade)) => grade.number() >= wanted.number(),
            _ => false,
        };
        (is_errand && self.circuit.is_first_play()).then_some(node)
    }

    pub(super) fn check_wish(&self, wish: Wish) -> Result<(), Refusal> {
        let is_full = self.village.nodes().count() >= self.node_limit();
        let gone = Refusal::Village(village::Refusal::Gone);
        match wish.given_up {
            _ if !Node::kinds().any(|kind| kind == wish.node) => Err(gone),
            None if is_full => Err(Refusal::NodeLimit),
            Some(node) if node == wish.node => Err(Refusal::Already),
            Some(node) if !self.village.nodes().any(|own| own == node) => Err(gone),
            _ => Ok(()),
        }
    }

    /// `prize` is as it was before the board was won.
    pub(super) fn grant_wish(&mut self, prize: Option<Node>, events: &mut Vec<Event>) {
        if let Some(wish) = self.wish.take_if(|_| prize.is_some()) {
            self.village.receive_node(wish.node, wish.given_up);
            events.push(Event::NodeWon(wish.node));
        }
    }

    pub(super) fn make_finds(&mut self, events: &mut Vec<Event>) {
        for find in Find::all() {
            if !self.legacy.finds.contains(&find) && (find.row().is_made)(self) {
                self.legacy.finds.push(find);
                self.village.receive_node(find.node(), None);
                events.push(Event::NodeFound(find));
            }
        }
    }
}

impl Find {
    pub fn node(self) -> Node {
        (self.row().node)()
    }
}
