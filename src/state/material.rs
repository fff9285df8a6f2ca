//! Surfaces, named materials, and what a pair of them makes.

use std::collections::BTreeSet;

use super::BodyDef;
use super::math::{HALF, ONE, Real, ZERO, check, max, min, real};
use crate::wire::{require, wire_struct};
use crate::{Error, ErrorKind, Result};

/// A named material of one world. Materials are numbered from 1 in the order in which they are added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MaterialId(pub u16);

impl MaterialId {
    /// No named material: a body uses its own surface, and a triangle its body's.
    pub const NONE: Self = Self(0);
}

/// How two surfaces' values make the pair's. If they ask for different rules, the later one in this list wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Combine {
    /// The smaller restitution, and the geometric mean of friction.
    #[default]
    Default,
    /// The square root of the product.
    GeometricMean,
    /// Half the sum.
    Mean,
    /// The smaller.
    Min,
    /// The product.
    Product,
    /// The larger.
    Max,
    /// The sum. Restitution stops at 1.
    Sum,
    /// This surface's own value. If both ask for this, the larger.
    Own,
    /// The other surface's value less this one's, but not below zero. If both ask for this, zero.
    Subtract,
}

impl Combine {
    /// The pair's value, from the rule and the value of each side.
    #[inline(always)]
    fn apply(rules: [Self; 2], usual: Self, a: Real, b: Real) -> Real {
        let (own, other) = if rules[0] > rules[1] { (a, b) } else { (b, a) };
        let rule = Ord::max(rules[0], rules[1]);
        match if rule == Self::Default { usual } else { rule } {
            Self::GeometricMean if a == b => a,
            Self::GeometricMean => (a * b).sqrt(),
            Self::Mean => (a + b) * HALF,
            Self::Default | Self::Min => min(a, b),
            Self::Product => a * b,
            Self::Own if rules[0] != rules[1] => own,
            Self::Max | Self::Own => max(a, b),
            Self::Sum => a + b,
            Self::Subtract if rules[0] != rules[1] => max(other - own, ZERO),
            Self::Subtract => ZERO,
        }
    }
}

/// How a surface bounces, slides and rolls.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The speed away from an impact over the speed into it, from 0 to 1.
    pub restitution: Real,
    /// The same for sliding, from 0 to 1: at 0 a gripping bounce stops the contact point, and at 1 it reverses it,
    /// like a superball. A pair combines it as it does restitution.
    pub tangential_restitution: Real,
    /// The coefficient of sliding friction, from 0 to 100. Impacts use it too.
    pub friction: Real,
    /// The coefficient for a lasting contact that is not sliding, from `friction` to 100. `None` means `friction`.
    pub static_friction: Option<Real>,
    /// The torque against rolling, over the normal force times the rolling radius; from 0 to 10. A pair uses the
    /// larger.
    pub rolling_resistance: Real,
    /// The same for spin about the normal, from 0 to 10. A pair uses the larger. In 2D it has no effect.
    pub twisting_resistance: Real,
    /// The rule for both restitutions.
    pub restitution_combine: Combine,
    /// The rule for both frictions.
    pub friction_combine: Combine,
}

impl Surface {
    /// The default for a dynamic body: no bounce, and a friction of 0.5.
    pub const DYNAMIC: Self = Self {
        restitution: ZERO,
        tangential_restitution: ZERO,
        friction: HALF,
        static_friction: None,
        rolling_resistance: ZERO,
        twisting_resistance: ZERO,
        restitution_combine: Combine::Default,
        friction_combine: Combine::Default,
    };

    /// The default for other bodies: both restitutions are 1, so that the moving body decides.
    pub const SCENERY: Self = Self { restitution: ONE, tangential_restitution: ONE, ..Self::DYNAMIC };

    /// A surface with this restitution and friction, and otherwise as [`Surface::DYNAMIC`].
    pub const fn new(restitution: Real, friction: Real) -> Self {
        Self { restitution, friction, ..Self::DYNAMIC }
    }

    pub(crate) fn check(&self) -> Result<()> {
        const MAX_FRICTION: Real = real(100.0);
        const MAX_RESISTANCE: Real = real(10.0);
        check::within("restitution", self.restitution, ZERO, ONE)?;
        check::within("tangential_restitution", self.tangential_restitution, ZERO, ONE)?;
        check::within("friction", self.friction, ZERO, MAX_FRICTION)?;
        check::within("static_friction", self.grip(), self.friction, MAX_FRICTION)?;
        check::within("rolling_resistance", self.rolling_resistance, ZERO, MAX_RESISTANCE)?;
        check::within("twisting_resistance", self.twisting_resistance, ZERO, MAX_RESISTANCE)
    }

    /// Whether the two have the same values, however their static friction is given.
    pub(crate) fn acts_like(&self, other: &Self) -> bool {
        Self { static_friction: Some(self.grip()), ..*self } == Self { static_friction: Some(other.grip()), ..*other }
    }

    #[inline]
    fn grip(&self) -> Real {
        self.static_friction.unwrap_or(self.friction)
    }

    #[inline(always)]
    fn with(&self, other: &Self) -> Blend {
        let is_usual =
            |it: &Self| (it.restitution_combine == Combine::Default) & (it.friction_combine == Combine::Default);
        if is_usual(self) & is_usual(other) {
            self.by_rules(other, [[Combine::Default; 2]; 2])
        } else {
            self.by_own_rules(other)
        }
    }

    #[inline(never)]
    fn by_own_rules(&self, other: &Self) -> Blend {
        self.by_rules(
            other,
            [[self.restitution_combine, other.restitution_combine], [self.friction_combine, other.friction_combine]],
        )
    }

    #[inline(always)]
    fn by_rules(&self, other: &Self, [bouncing, rubbing]: [[Combine; 2]; 2]) -> Blend {
        let bounce = |a, b| Combine::apply(bouncing, Combine::Min, a, b);
        let rub = |a, b| Combine::apply(rubbing, Combine::GeometricMean, a, b);
        let friction = rub(self.friction, other.friction);
        Blend {
            restitution: min(bounce(self.restitution, other.restitution), ONE),
            tangential_restitution: min(bounce(self.tangential_restitution, other.tangential_restitution), ONE),
            friction,
            static_friction: max(rub(self.grip(), other.grip()), friction),
            rolling_resistance: max(self.rolling_resistance, other.rolling_resistance),
            twisting_resistance: max(self.twisting_resistance, other.twisting_resistance),
        }
    }

    fn alone(&self) -> Blend {
        let unchanged = Self { restitution_combine: Combine::Min, friction_combine: Combine::Min, ..*self };
        unchanged.with(&unchanged)
    }
}

/// The values that a pair of surfaces uses.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    pub restitution: Real,
    pub tangential_restitution: Real,
    pub friction: Real,
    pub static_friction: Real,
    pub rolling_resistance: Real,
    pub twisting_resistance: Real,
}

/// A world's named materials, and its overrides for pairs of them.
#[derive(Clone, Default)]
pub struct Materials {
    named: Vec<(String, Surface)>,
    /// Sorted, with the lesser of each pair first.
    overrides: Vec<([MaterialId; 2], Blend)>,
}

wire_struct!(Materials { named, overrides });

impl Materials {
    pub const LIMIT: usize = 4096;

    /// Checks materials that were read from bytes.
    pub fn check(&self) -> Result<()> {
        require(self.named.len() <= Self::LIMIT, "there are too many materials")?;
        self.named.iter().try_for_each(|(_, surface)| surface.check())?;
        let names: BTreeSet<&String> = self.named.iter().map(|(name, _)| name).collect();
        require(names.len() == self.named.len(), "two materials have one name")?;
        require(self.overrides.is_sorted_by(|a, b| a.0 < b.0), "the pairs of materials are out of order")?;
        let is_pair = |[a, b]: [MaterialId; 2]| MaterialId::NONE < a && a <= b && usize::from(b.0) <= self.named.len();
        require(self.overrides.iter().all(|entry| is_pair(entry.0)), "a pair has a material that is not there")?;
        self.overrides.iter().try_for_each(|(_, blend)| {
            let Blend {
                restitution, tangential_restitution, friction, rolling_resistance, twisting_resistance, ..
            } = *blend;
            let (static_friction, plain) = (Some(blend.static_friction), Surface::new(restitution, friction));
            Surface { tangential_restitution, static_friction, rolling_resistance, twisting_resistance, ..plain }
                .check()
        })
    }

    /// Refuses a number that is neither none nor one of these.
    pub fn check_id(&self, field: &str, id: MaterialId) -> Result<()> {
        if id == MaterialId::NONE { Ok(()) } else { self.get(field, id).map(drop) }
    }

    /// Refuses a body that uses a material that is not one of these.
    pub fn check_body(&self, def: &BodyDef) -> Result<()> {
        self.check_id("material", def.material)?;
        self.check_id("shape.materials", MaterialId(def.shape.highest_material()))
    }

    pub fn add(&mut self, name: &str, surface: &Surface) -> Result<MaterialId> {
        surface.check()?;
        if self.find(name).is_some() {
            return Err(Error::new(ErrorKind::Duplicate, "name", format!("is {name:?}, which another material has")));
        }
        if self.named.len() == Self::LIMIT {
            return Err(Error::new(ErrorKind::LimitExceeded, "", format!("a world holds {} materials", Self::LIMIT)));
        }
        self.named.push((name.to_owned(), *surface));
        Ok(MaterialId(self.named.len() as u16))
    }

    pub fn set(&mut self, id: MaterialId, surface: &Surface) -> Result<()> {
        self.get("material", id)?;
        surface.check()?;
        self.named[usize::from(id.0) - 1].1 = *surface;
        Ok(())
    }

    pub fn set_pair(&mut self, a: MaterialId, b: MaterialId, surface: Option<&Surface>) -> Result<()> {
        self.get("a", a)?;
        self.get("b", b)?;
        surface.map(Surface::check).transpose()?;
        let pair = Self::ordered(a, b);
        match (self.overrides.binary_search_by_key(&pair, |entry| entry.0), surface) {
            (Ok(at), Some(surface)) => self.overrides[at].1 = surface.alone(),
            (Err(at), Some(surface)) => self.overrides.insert(at, (pair, surface.alone())),
            (Ok(at), None) => drop(self.overrides.remove(at)),
            (Err(_), None) => {}
        }
        Ok(())
    }

    pub fn named(&self) -> &[(String, Surface)] {
        &self.named
    }

    pub fn pairs(&self) -> impl ExactSizeIterator<Item = ([MaterialId; 2], Surface)> {
        self.overrides.iter().map(|&(pair, blend)| {
            let surface = Surface {
                tangential_restitution: blend.tangential_restitution,
                static_friction: Some(blend.static_friction),
                rolling_resistance: blend.rolling_resistance,
                twisting_resistance: blend.twisting_resistance,
                ..Surface::new(blend.restitution, blend.friction)
            };
            (pair, surface)
        })
    }

    pub fn find(&self, name: &str) -> Option<MaterialId> {
        self.named.iter().position(|(other, _)| other == name).map(|index| MaterialId(index as u16 + 1))
    }

    pub fn get(&self, field: &str, id: MaterialId) -> Result<&(String, Surface)> {
        self.named.get(usize::from(id.0).wrapping_sub(1)).ok_or_else(|| {
            Error::invalid(field, id.0, format_args!("one of the {} materials added to the world", self.named.len()))
        })
    }

    /// The values for two sides, each with a material, or with its own surface if it has none.
    #[inline]
    pub fn blend(&self, a: (MaterialId, &Surface), b: (MaterialId, &Surface)) -> Blend {
        if let Ok(at) = self.overrides.binary_search_by_key(&Self::ordered(a.0, b.0), |entry| entry.0) {
            return self.overrides[at].1;
        }
        let named = |id: MaterialId| self.named.get(usize::from(id.0).wrapping_sub(1)).map(|entry| &entry.1);
        named(a.0).unwrap_or(a.1).with(named(b.0).unwrap_or(b.1))
    }

    fn ordered(a: MaterialId, b: MaterialId) -> [MaterialId; 2] {
        if a < b { [a, b] } else { [b, a] }
    }
}
