//! The names of bodies: handles for callers, and slots within the simulation.

/// No index.
pub const NONE: u32 = u32::MAX;

/// Where a body is stored. Static bodies have their own store, so that saving a world need not copy them.
///
/// Slots depend on the order of creation, so no result may depend on their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u32);

impl Slot {
    /// The most bodies in each store.
    pub const LIMIT: usize = 1 << 24;
    const STATIC: u32 = Self::LIMIT as u32;
    const BITS: u32 = 25;

    pub const fn new(index: usize, is_static: bool) -> Self {
        Self(index as u32 | if is_static { Self::STATIC } else { 0 })
    }

    pub const fn from_raw(raw: u32) -> Self {
        Self(raw)
    }

    pub fn raw(self) -> u32 {
        self.0
    }

    #[inline]
    pub fn is_static(self) -> bool {
        self.0 & Self::STATIC != 0
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.0 & !Self::STATIC) as usize
    }
}

/// A handle to a body in one world. It goes stale when the body is removed.
///
/// Handles differ between machines. To name a body over the network, use its key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct BodyId(u64);

impl BodyId {
    /// The handle of no body.
    pub const NONE: Self = Self(0);

    const GENERATION_BITS: u32 = 23;
    const WORLD_SHIFT: u32 = Slot::BITS + Self::GENERATION_BITS;

    /// The handle as a number, which is 0 only for [`BodyId::NONE`].
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The reverse of [`BodyId::to_bits`]. Any number is safe: a wrong one is refused when it is used.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(crate) fn new(world: u16, generation: u32, slot: Slot) -> Self {
        let generation = u64::from(generation) & ((1 << Self::GENERATION_BITS) - 1);
        Self(u64::from(world) << Self::WORLD_SHIFT | generation << Slot::BITS | u64::from(slot.0))
    }

    pub(crate) fn world_mark(self) -> u16 {
        (self.0 >> Self::WORLD_SHIFT) as u16
    }

    /// Where the body was made. A change of type may have moved it since: only `Bodies::resolve` knows.
    pub(super) fn first_slot(self) -> Slot {
        Slot(self.0 as u32 & ((1 << Slot::BITS) - 1))
    }
}

/// A slot and its generation. It goes stale when its body is removed, disabled or remade, which ends the body's pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(pub(super) BodyId);

impl Address {
    pub const NONE: Self = Self(BodyId::NONE);

    #[inline]
    pub fn slot(self) -> Slot {
        self.0.first_slot()
    }
}
