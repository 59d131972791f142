//! The names of the looks: what a player owns, and the toolkit gives colours to.

/// A board theme and a tile finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skin {
    pub board: BoardTheme,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BoardTheme {
    #[default]
    Classic,
    Walnut,
    Lagoon,
    Meadow,
    Blossom,
    Dusk,
    Ember,
}

/// The surface of a tile's top face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    #[default]
    Satin,
    Gloss,
    Inlay,
    Gem,
}
