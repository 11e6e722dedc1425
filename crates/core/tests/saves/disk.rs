//! A stand-in for `localStorage` that can fail in each way that the real one does, and in some more.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use emberwire_core::save::{Storage, StorageFailed};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    /// A write that would grow the total past this many bytes fails.
    Quota(usize),
    /// Every write fails.
    ReadOnly,
    /// Reads fail too.
    Denied,
    /// After this many more writes the tab is dead, and nothing else that it does takes effect.
    KillAfter(usize),
    /// The next write to this key keeps half of its text, and reports success.
    Garble(&'static str),
}

#[derive(Default)]
pub struct State {
    pub entries: BTreeMap<String, String>,
    pub fault: Fault,
    /// Each write that took effect, in order.
    pub log: Vec<(String, String)>,
}

#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<State>>);

impl Disk {
    pub fn entries(&self) -> BTreeMap<String, String> {
        self.0.borrow().entries.clone()
    }

    pub fn peek(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    /// Writes behind the game's back.
    pub fn poke(&self, key: &str, text: &str) {
        self.0.borrow_mut().entries.insert(key.into(), text.into());
    }

    pub fn fault(&self) -> Fault {
        self.0.borrow().fault
    }

    pub fn set_fault(&self, fault: Fault) {
        self.0.borrow_mut().fault = fault;
    }

    /// As browsers count: two bytes a UTF-16 unit.
    pub fn bytes(&self) -> usize {
        self.0.borrow().entries.iter().map(|(key, text)| bytes(key, text)).sum()
    }

    fn begin_change(&self) -> Result<(), StorageFailed> {
        match &mut self.0.borrow_mut().fault {
            Fault::Denied | Fault::KillAfter(0) => return Err(StorageFailed),
            Fault::KillAfter(left) => *left -= 1,
            _ => {}
        }
        Ok(())
    }
}

fn bytes(key: &str, text: &str) -> usize {
    2 * (key.len() + if text.is_ascii() { text.len() } else { text.encode_utf16().count() })
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Result<Option<String>, StorageFailed> {
        if self.fault() == Fault::Denied { Err(StorageFailed) } else { Ok(self.peek(key)) }
    }

    fn set(&self, key: &str, mut text: &str) -> Result<(), StorageFailed> {
        self.begin_change()?;
        match self.fault() {
            Fault::ReadOnly => return Err(StorageFailed),
            Fault::Quota(quota) => {
                let growth =
                    bytes(key, text).saturating_sub(self.peek(key).map_or(0, |old| bytes(key, &old)));
                if growth > 0 && self.bytes() + growth > quota {
                    return Err(StorageFailed);
                }
            }
            Fault::Garble(victim) if victim == key => {
                text = &text[..text.floor_char_boundary(text.len() / 2)];
                self.set_fault(Fault::None);
            }
            _ => {}
        }
        self.poke(key, text);
        self.0.borrow_mut().log.push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.begin_change().is_ok() {
            self.0.borrow_mut().entries.remove(key);
        }
    }
}
