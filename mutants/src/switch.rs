//! Compiled into the instrumented copy, where every mutant calls it.
//!
//! `MUTANT` holds the number of the live mutant. `MUTANT_LOG` names a file that gets a line for each mutant that a
//! process reaches, and another if it infects it: that is, if the mutant might have changed a value.

use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static LIVE: LazyLock<Option<usize>> = LazyLock::new(|| std::env::var("MUTANT").ok()?.parse().ok());
static LOG: LazyLock<Option<File>> =
    LazyLock::new(|| File::options().append(true).open(std::env::var_os("MUTANT_LOG")?).ok());
static LOGGED: [[AtomicBool; 2]; 1 << 15] = [const { [const { AtomicBool::new(false) }; 2] }; 1 << 15];

/// Whether the mutant is live and has something to change.
#[inline(never)]
pub fn strikes(id: usize, infects: bool) -> bool {
    if let Some(mut log) = LOG.as_ref()
        && !LOGGED[id][usize::from(infects)].swap(true, Relaxed)
    {
        log.write_all(format!("{id} {infects}\n").as_bytes()).expect("the log can be written");
    }
    infects && *LIVE == Some(id)
}

pub fn force(id: usize, forced: bool, value: bool) -> bool {
    value != strikes(id, value != forced)
}

/// A comparison, which the mutant turns from strict to weak or back.
pub fn compare<Left, Right>(id: usize, holds: fn(&Left, &Right) -> bool, left: &Left, right: &Right) -> bool
where
    Left: PartialOrd<Right> + ?Sized,
    Right: ?Sized,
{
    holds(left, right) != strikes(id, left == right)
}
